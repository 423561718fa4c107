#include <xlsxwriter.h>

#include "db/system/file_error.hpp"
#include "model/rules/common_formulas.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/inference.hpp"
#include "model/text.hpp"
#include "tests/db/read_games.hpp"
#include "tests/db/zipped_files.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {
namespace {

const std::string in_headings =
    "Round,Cards,Ann bid,Ann tricks,Ben bid,Ben tricks,Cy bid,Cy "
    "tricks\n1,1,0,0,0,1,0,0\n2,2,0,0,2,2,1,0\n3,3,1,1,0,1,1,1\n";
const std::string names_above =
    ",Ann,,,Ben,,,Cy,,\nRound,Bid,Won,Score,Bid,Won,Score,Bid,Won,Score\n1,0,0,10,0,1,0,0,0,10\n2,0,0,20,2,2,"
    "12,1,0,10\n3,1,1,31,0,1,12,1,1,21\n";
const std::string in_pairs = "Cards,Ann,Ben,Cy\n1,0/0,0/1,0/0\n2,0/0,2/2,1/0\n3,1/1,0/1,1/1\n";

/// A worksheet for each CSV text. Numbers are numbers, and "DATE" is 14 March 2026.
std::string workbook_of(const std::vector<std::pair<std::string, std::string>>& sheets) {
    const TempFolder folder;
    lxw_workbook* book = workbook_new(utf8_of(folder / "book.xlsx").c_str());
    lxw_format* day = workbook_add_format(book);
    format_set_num_format(day, "d/m/yyyy");
    for (const auto& [name, text] : sheets) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, name.c_str());
        lxw_row_t row = 2;
        for (const std::string& line : text::split(text, '\n')) {
            lxw_col_t column = 1;
            for (const std::string& cell : text::split(line, ',')) {
                if (cell == "DATE") {
                    worksheet_write_number(sheet, row, column, 46'095, day);
                } else if (const auto number = text::whole_number(cell)) {
                    worksheet_write_number(sheet, row, column, *number, nullptr);
                } else {
                    worksheet_write_string(sheet, row, column, cell.c_str(), nullptr);
                }
                ++column;
            }
            ++row;
        }
    }
    workbook_close(book);
    return bytes_in(folder / "book.xlsx");
}

/// One worksheet, as writers other than Excel make it: with prefixes, and with its text in the cells.
std::string prefixed_workbook_of(const std::string& rows) {
    return zip_of(
        {{"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="a" Target="s.xml"/></Relationships>)"},
         {"xl/workbook.xml", R"(<x:workbook><x:sheets><x:sheet name="S" r:id="a"/></x:sheets></x:workbook>)"},
         {"xl/s.xml", R"(<?xml version="1.0"?><x:worksheet xmlns:x="a:b"><x:sheetData>)" + rows +
                          "</x:sheetData><x:rowBreaks/></x:worksheet>"}});
}

}  // namespace

TEST_CASE("one game gives one result in every layout and language") {
    const std::string sheet = sample_sheet;
    const auto headed = [&](const std::string& heading) { return heading + sheet.substr(sheet.find('\n')); };
    const Strings forms{
        in_headings,
        names_above,
        in_pairs,
        replaced(replaced(in_headings, " bid", "’s Bid"), " tricks", " (tricks won)"),
        std::string("Runde;Ansage Ann;Stiche Ann;Ansage Ben;Stiche Ben;Ansage Cy;Stiche Cy;Summe Stiche\n") +
            "R1;0;0;0;1;0;0;1\nR2;0;0;2;2;1;0;2\nR3;1;1;0;1;1;1;3\n",
        replaced(names_above, ",Ann,,,Ben,,,Cy,,", ",,Ann,,,Ben,,,Cy,"),
        replaced(names_above, ",Ann,,,Ben,,,Cy,,\nRound", "Round,Ann,Ann,Ann,Ben,Ben,Ben,Cy,Cy,Cy\n"),
        "Our Easter game\n\n" + names_above + "Total,,,31,,,12,,,21\n\nPlayer,Score\nAnn,31\n",
        names_above + ",,,31,,,12,,,21\n",
        replaced(in_pairs, "Cards", ""),
        replaced(in_pairs, "\n2,", "\n\n2,") + "Total,31,12,21\n",
        replaced(replaced(in_pairs, "0/0", "0/0=10"), "1/1", "1 / 1 (11)"),
        "Player,Total\nAnn,31\nBen,12\n\n" + in_pairs,
        headed("Runde,Karten,Geber,Spieler,Ansage,Stiche"),
        headed("Manche,Cartes,Donneur,Joueur,Annonce,Levées"),
        headed("Ronda,Cartas,Repartidor,Jugador,Apuesta,Bazas"),
        headed("Ronde,Kaarten,Deler,Speler,Bod,Slagen"),
        headed("Hand #,Cards Dealt,Dealer,Player Name,Tricks Bid,Tricks Taken"),
        workbook_of({{"Notes", "Who brings the cake?"},
                     {"Game", names_above},
                     {"Summary", "Player,Total\nAnn,31\nBen,12"}})};
    for (const std::string& form : forms) {
        CAPTURE(form);
        const Game game = game_in(form);
        CHECK(totals_in(game) == sample_totals);
        CHECK(game.name_of(cy) == "Cy");
        CHECK(game.finished());
    }
}

TEST_CASE("under headings that we do not know, the arithmetic decides or the sheet is refused") {
    for (const char* heading :
         {"round,cards,dealer,somebody,hope,luck", "round,cards,dealer,player,hope,luck"}) {
        const std::string sheet =
            heading + std::string(sample_sheet).substr(std::string(sample_sheet).find('\n'));
        CHECK(totals_in(game_in(sheet)) == sample_totals);
        // Now neither column adds up to the hand sizes.
        CHECK_FALSE(problems_in(replaced(sheet, "2,2,Ann,Ben,2,2", "2,2,Ann,Ben,2,1")).empty());
    }
    // What a spreadsheet makes of 2/2.
    CHECK(only<sheet_note::PairAsDate>(problems_in(replaced(in_pairs, "2/2", "02-Feb")), 3).found ==
          "02-Feb");
}

TEST_CASE("a file holds several games") {
    const std::string sheet = sample_sheet;
    const std::string dated = "Date," + replaced(in_pairs, "\n", "\nDATE,");
    for (const std::string& form :
         {sheet + sheet, in_pairs + '\n' + replaced(in_pairs, "Ben", "Dee"), names_above + names_above,
          in_headings + in_headings.substr(in_headings.find('\n') + 1),
          workbook_of({{"One", in_pairs}, {"Two", dated.substr(0, dated.size() - 5)}})}) {
        CAPTURE(form);
        const ReadGames read = read_games(form);
        CHECK(read.report.problems.empty());
        REQUIRE(read.games.size() == 2);
        CHECK(totals_in(read.games[1].game) == sample_totals);
        CHECK_FALSE(read.games[0].record.started);
        if (form.starts_with("PK")) CHECK(read.games[1].record.started == When::on_day(2026, 3, 14));
    }
}

TEST_CASE("what stands around the games is taken for no game, round or player") {
    const std::string rounds = in_pairs.substr(in_pairs.find('\n') + 1);
    const std::string two = "Date,Ann,Ben\n2024-03-01,50,60\n2024-03-08,40,70\n";
    const std::string sheet = sample_sheet;
    const std::vector<Numbers> twice{sample_totals, sample_totals};
    const std::vector<Numbers> evenings{{50, 60}, {40, 70}};
    std::string late = "Date,Ann,Ben,Cy\n";
    for (int i = 0; i < 150; ++i) late += "2024-03-01,1,2,\n";
    const std::vector<std::pair<std::string, std::vector<Numbers>>> forms{
        {in_pairs + '\n' + rounds, twice},
        {in_pairs + "Game 2\n" + rounds, twice},
        {in_pairs + "Total,31,12,21\n" + rounds, twice},
        {sheet + "\nGame 2,Easter\n" + sheet, twice},
        {replaced(sheet, "\n2,2,Ann,Ann", "\n\nCake,coffee\n2,2,Ann,Ann"), {sample_totals}},
        {in_headings + ",,1,1,2,4,2,1\n", {sample_totals}},
        {in_pairs + "\nAnn,31\nBen,12\n", {sample_totals}},
        {"Hand,Ann,Ben\n3,3/3,1/0\n2,0/0,1/2\n1,0/1,0/0\n", {{23, 10}}},
        {two + ",90,130\n", evenings},
        {"Player,Game 1,Game 2,Total\nAnn,50,40,90\nBen,60,70,130\n", evenings},
        {two + "Average,45,65\n", evenings},
        {two + "\nYear,Ann,Ben\n2024,90,130\n", evenings},
        {"Date,Ann,Dag,Pot\n2024-03-01,50,60,5\n2024-03-08,40,70,5\n", evenings},
        {workbook_of({{"Games", two}, {"Standings", "Player,Total\nAnn,90\nBen,130"}}), evenings},
        {"Date,Game,Player,Score\n2024-03-01,1,Ann,50\n2024-03-01,1,Ben,60\n2024-03-08,1,Ann,40\n2024-03-08,"
         "1,Ben,70\n",
         evenings},
        {"Round,Player,Points\n1,Ann,10\n1,Ben,0\n2,Ann,11\n2,Ben,0\n3,Ann,11\n3,Ben,10\n4,Ann,12\n4,Ben,"
         "12\n",
         {{44, 22}}}};
    for (const auto& form : forms) {
        CAPTURE(form.first);
        const ReadGames read = read_games(form.first);
        std::vector<Numbers> totals;
        for (const IncomingGame& incoming : read.games) totals.push_back(totals_in(incoming.game));
        CHECK(read.report.problems.empty());
        CHECK(totals == form.second);
    }
    CHECK(totals_in(read_games(late + "2024-03-08,1,2,99\n").games.back().game) == Numbers{1, 2, 99});
}

TEST_CASE("on paper, empty cells in a round that was played are a sit-out") {
    CHECK(totals_in(game_in(replaced(in_pairs, "2,0/0,2/2,1/0", "2,1/0,2/2,"))) == Numbers{21, 12, 21});
    CHECK_FALSE(game_in(replaced(in_pairs, "0/1,1/1", "0/1,")).finished());
}

TEST_CASE("an ambiguous date is settled by the others, or by being told") {
    const std::string one = "date,Ann,Ben\n03/04/2026,5,6\n";
    CHECK(only<sheet_note::BadDate>(problems_in(one), 2).problem == DateProblem::ambiguous);
    CHECK(read_games(one, {.dates = DateOrder::month_first}).games.at(0).record.started ==
          When::on_day(2026, 3, 4));
    CHECK(read_games(one + "25/12/2026,1,2\n").games.at(0).record.started == When::on_day(2026, 4, 3));
    for (const char* typed : {"14. März 2026", "samedi 14 mars 2026", "14 de marzo de 2026", "14 maart 2026"})
        CHECK(must(parse_date(typed)).iso() == "2026-03-14");
}

TEST_CASE("points without tricks come in as totals only, and say so") {
    for (const char* form :
         {"round,player,points\n1,Ann,10\n1,Ben,0\n2,Ann,21\n2,Ben,12\n", "Player,Score\nAnn,31\nBen,12\n",
          "Year,Ann,Ben,Cy\n1998,31,12,\n", "Round,Ann,Ben\n1,10,0\n2,21,12\nTotal,31,12\n",
          "Round,Ann,Ben\n1,10,0\n2,31,12\nTotal,31,12\n",
          "Round,Ann,Ben\n1,10,0\n2,10,0\n3,20,12\n4,31,12\n"}) {
        CAPTURE(form);
        const Game game = game_in(form);
        CHECK(game.totals_only());
        CHECK(totals_in(game) == Numbers{31, 12});
        CHECK(such<sheet_note::TotalsOnly>(notes_on(form)).size() == 1);
    }
    const std::string either = "Round,Ann,Ben\n1,10,5\n2,21,7\n";
    only<sheet_note::PointsOrTotals>(problems_in(either), 2);
    CHECK(totals_in(game_in(either, {.scores = ScoresAre::points})) == Numbers{31, 12});
}

TEST_CASE("the house rules are worked out from the points, and a slip is listed once") {
    // 5 + bid, or a point a trick off. Ben's 9 should be 6, and he carries it on.
    const std::string sheet =
        ",Ann,,,Ben,,,Cy,,\nCards,Bid,Won,Total,Bid,Won,Total,Bid,Won,Total\n"
        "1,0,0,5,0,1,-1,0,0,5\n2,0,0,10,2,2,9,1,0,4\n3,1,1,16,0,1,8,1,1,10\n3,0,2,14,0,0,13,1,1,16\n";
    const Game game = game_in(sheet);
    CHECK(game.rules.scoring == house_rules("scoring.made = '5 + bid'\nscoring.missed = '-off'").scoring);
    CHECK_FALSE(game.rules.bidding.hook);
    CHECK(totals_in(game) == Numbers{14, 10, 16});
    CHECK(only<sheet_note::ScoreDiffers>(such<sheet_note::ScoreDiffers>(notes_on(sheet)), 4).computed == 6);
    CHECK(such<sheet_note::RulesNotInferred>(
              notes_on("round,player,bid,tricks,points\n1,Ann,1,1,77\n1,Ben,1,0,3\n"))
              .size() == 1);
}

TEST_CASE("every common scoring is told from the others") {
    for (const Formula& made : common_formulas(Outcome::made)) {
        for (const Formula& missed : common_formulas(Outcome::missed)) {
            ScoringRules scoring = house_rules("scoring.made_zero = '5 + cards'").scoring;
            std::tie(scoring.made, scoring.missed) = std::tie(made, missed);
            Observations seen;
            for (int hand = 0; hand < 32; ++hand) {
                const Situation at{hand % 4, hand / 4 % 4, 4 + 3 * (hand / 16), 1, 4};
                seen.push_back({at, must(hand_points(scoring, at))});
            }
            CHECK(infer_scoring(seen) == scoring);
        }
    }
}

TEST_CASE("BG Stats gives this family's games as totals") {
    const ReadGames read = read_games(R"({"plays": [
        {"gameRefId": 1, "uuid": "AB-1", "playDate": "2021-07-25 14:52:58", "comments": "Close", "playerScores": [
            {"playerRefId": 8, "score": "20+16+16", "seatOrder": 2, "winner": true}, {"playerRefId": 9, "score": "-10", "seatOrder": 1}]},
        {"gameRefId": 1, "playerScores": [{"playerRefId": 8, "score": ""}, {"playerRefId": 9}]},
        {"gameRefId": 2, "playerScores": [{"playerRefId": 8, "score": "1"}, {"playerRefId": 9, "score": "2"}]}],
      "games": [{"id": 1, "name": "Oh Hell!"}, {"id": 2, "name": "Chess"}], "players": [{"id": 8, "name": "Ann"}, {"id": 9, "name": "Ben"}]})");
    REQUIRE(read.games.size() == 1);
    CHECK(totals_in(read.games[0].game) == Numbers{-10, 52});
    CHECK(read.games[0].record.uuid == "ab-1");
    CHECK(read.games[0].record.note == "Close");
    CHECK(such<sheet_note::PlaySkipped>(read.report.notes).size() == 1);
    CHECK(only<sheet_note::OtherGames>(such<sheet_note::OtherGames>(read.report.notes), 0).names ==
          Strings{"Chess"});
}

TEST_CASE("no player is dropped unseen, whatever a spreadsheet has made of their cells") {
    for (const char* date : {"01-Feb", "Feb-01", "2/1/2026", "2026-02-01T00:00:00", "02. Jan"}) {
        const auto problems =
            problems_in(std::string("Round,Ann,Ben,Cy\n1,") + date + ",0/1,0/0\n2,01-Jan,0/1,0/0\n");
        const auto dates = such<sheet_note::PairAsDate>(problems);
        REQUIRE(dates.size() == 2);
        CHECK(as<sheet_note::PairAsDate>(dates[0].what).found == date);
    }
    const auto notes = notes_on("Round,Ann,Ben,Cy\n1,46054,0/1,0/0\n2,46023,0/2,0/0\n");
    CHECK(only<sheet_note::ColumnSkipped>(such<sheet_note::ColumnSkipped>(notes), 0).heading == "Ann");
    CHECK(only<sheet_note::NotANumber>(problems_in("Year,Ann,Ben\n1998,#N/A,5\n1999,7,8\n"), 2).found ==
          "#N/A");

    const auto row_of = [](const Strings& cells) {
        std::string row = "<x:row>";
        for (const std::string& cell : cells)
            row += "<x:c>" + (cell.starts_with('<') ? cell : "<x:v>" + cell + "</x:v>") + "</x:c>";
        return row + "</x:row>";
    };
    const std::string uncalculated = prefixed_workbook_of(row_of({"Year", "Ann", "Ben", "Cy"}) +
                                                          row_of({"1998", "<x:f>9+9</x:f><x:v/>", "5", "6"}) +
                                                          row_of({"1999", "7", "8", "9"}));
    CHECK(only<sheet_note::NotANumber>(problems_in(uncalculated), 2).found == "=9+9");
}

TEST_CASE("a row of sums is known by its word in any column, and a day number may have its time") {
    CHECK(totals_in(game_in("Ben,Ann,Round,Remarks\n0,10,1,a\n12,21,2,b\n12,31,Total,c\n")) ==
          Numbers{12, 31});
    const auto started = [](const std::string& date) {
        return read_games("date,Ann,Ben\n" + date + ",5,6\n").games.at(0).record.started;
    };
    CHECK(started("46095.8125") == started("2026-03-14 19:30"));
}

TEST_CASE("a worksheet that is read in several pieces loses no row, and is refused if any piece is broken") {
    const auto row_of = [](const std::string& line) {
        std::string row = "<x:row>\n";
        for (const std::string& cell : text::split(line, ','))
            row += R"(<x:c t="inlineStr"><x:is><x:r><x:t>)" + cell + "</x:t></x:r></x:is></x:c>\n";
        return row + "</x:row>";
    };
    constexpr int games = 1'000;
    std::string rows = row_of("game,player,total");
    for (int game = 1; game <= games; ++game) {
        const std::string number = std::to_string(game);
        rows += row_of(number + ",A &amp; B," + number);
        rows += row_of(number + ",<![CDATA[<C>]]>,7");
    }
    const auto read = read_games(prefixed_workbook_of(rows));
    REQUIRE(read.games.size() == games);
    for (int game = 1; game <= games; ++game)
        CHECK(totals_in(read.games.at(static_cast<std::size_t>(game - 1)).game) == Numbers{game, 7});
    CHECK(read.games.back().game.name_of(ann) == "A & B");
    CHECK(read.games.back().game.name_of(ben) == "<C>");

    for (const char* broken : {"<x:row><x:c></x:row>", "<x:row><x:c><x:v>\xFF</x:v></x:c></x:row>"}) {
        CHECK(refusal_of(prefixed_workbook_of(broken + rows)) == FileError::Cause::not_xlsx);
        CHECK(refusal_of(prefixed_workbook_of(rows + broken)) == FileError::Cause::not_xlsx);
    }
}

TEST_CASE("a cell is read without its phonetic guide, and a formula by its result") {
    const auto row_of = [](const std::string& name, const std::string& total) {
        return R"(<x:row><x:c t="inlineStr"><x:is>)" + name + "</x:is></x:c>" + total + "</x:row>";
    };
    const std::string start =
        row_of("<x:t>player</x:t>", R"(<x:c t="str"><x:v>total</x:v></x:c>)") +
        row_of("<x:t>Ann</x:t><x:rPh><x:t>an</x:t></x:rPh>", "<x:c><x:f>10+2</x:f><x:v>12</x:v></x:c>");
    const Game game =
        game_in(prefixed_workbook_of(start + row_of("<x:t>Ben</x:t>", "<x:c><x:v>7</x:v></x:c>")));
    CHECK(game.name_of(ann) == "Ann");
    CHECK(totals_in(game) == Numbers{12, 7});

    const std::string no_result = row_of("<x:t>Ben</x:t>", "<x:c><x:f>3+4</x:f></x:c>");
    CHECK(only<sheet_note::NotANumber>(problems_in(prefixed_workbook_of(start + no_result)), 3).found ==
          "=3+4");
}

TEST_CASE("files past the limits, and files that are something else, are refused by name") {
    using enum FileError::Cause;
    std::string nested;
    for (int level = 0; level < 70; ++level) nested += "<a>";
    CHECK(refusal_of(zip_of("xl/workbook.xml", nested)) == too_deep);
    CHECK(refusal_of("{\"games\": " + std::string(70, '[')) == too_deep);
    CHECK(refusal_of(zip_of("xl/workbook.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>")) == not_xlsx);
    CHECK(refusal_of(zip_of("xl/workbook.xml", "<!DOCTYPE a SYSTEM 'a.dtd'><a/>")) == not_xlsx);
    CHECK(refusal_of(prefixed_workbook_of("<x:row>" + std::string(std::size_t{17} << 20, ' ') +
                                          "</x:row>")) == not_xlsx);
    CHECK(refusal_of(zip_of("content.xml", "<a/>")) == not_xlsx);
    CHECK(refusal_of("{\"games\": [") == not_json);
    for (const char* foreign : {"{}", R"({"games": [], "version": 3})", R"({"plays": [{"who": "Al"}]})",
                                R"({"games": [{"players": ["Al", "Bo"]}]})"})
        only<sheet_note::UnknownJson>(problems_in(foreign), 0);
    only<sheet_note::NewerFormat>(problems_in(R"({"format": 2, "games": []})"), 0);

    // The directory's last byte of the unpacked size, made to say 2 GB.
    std::string bomb = zip_of("xl/workbook.xml", "<a/>");
    bomb.at(bomb.find("PK\1\2") + 27) = '\x7F';
    CHECK(refusal_of(bomb) == too_large);
}

}  // namespace ohhell::test
