#include "app/session/import.hpp"
#include "db/store/statistics.hpp"
#include "model/stats/champions.hpp"
#include "model/stats/leaderboard.hpp"
#include "model/text.hpp"
#include "tests/db/paper_game.hpp"
#include "tests/db/sample_workbooks.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("worksheets of bids and of tricks are not games of their own") {
    const ReadGames read =
        read_games(sample_xlsx({{"Bids", "Round,Ann,Ben\n1,2,1\n2,2,2\n3,0,1\n4,1,1"},
                                {"Tricks", "Round,Ann,Ben\n1,2,2\n2,1,2\n3,1,1\n4,1,0"},
                                {"Scores", "Round,Ann,Ben\n1,12,0\n2,0,12\n3,0,11\n4,11,0"}}),
                   {.scores = ScoresAre::points});
    CHECK(totals_of_all(read) == std::vector<Numbers>{{23, 23}});
    CHECK(such<sheet_note::WorksheetSkipped>(read.report.notes).size() == 2);
}

TEST_CASE("a hidden column between the players is no gap between two games") {
    const std::string sheet =
        "Round,Ann,Ben,Zed,Cy,Dee\n1,12,0,0,11,10\n2,0,12,0,11,0\n3,10,11,0,0,10\n4,11,10,0,0,10\n";
    CHECK(totals_of_games(sample_xlsx({{"Game", sheet, false, 4}})) ==
          std::vector<Numbers>{{33, 33, 22, 30}});
}

TEST_CASE("xlsx and ods give the same games, without their hidden worksheets and columns") {
    for (const auto workbook : {sample_xlsx, sample_ods}) {
        const ReadGames read = read_games(
            workbook({{"Example", sample_sheet, true},
                      {"Years", "Year,Ann,Ben,Test\n2019,120,100,90\n2020,90,130,110", false, 4}}));
        CHECK(totals_of_all(read) == std::vector<Numbers>{{120, 100}, {90, 130}});
        CHECK(std::get<std::string>(such<sheet_note::HiddenWorksheet>(read.report.notes).at(0).where) ==
              "Example");
        CHECK(
            only<sheet_note::HiddenColumns>(such<sheet_note::HiddenColumns>(read.report.notes), 0).letters ==
            Strings{"D"});

        const auto problems =
            problems_in(workbook({{"Game", "round,player,bid,tricks\n1,Ann,1,1\n1,#REF!,1,0"}}));
        CHECK(only<sheet_note::ErrorCell>(problems, 0).address == "B3");
    }
}

TEST_CASE("old years come in beside a game's rounds, but the same game's totals do not") {
    const ReadGames read =
        read_games(sample_xlsx({{"Easter 2021", sample_sheet},
                                {"Years", "Year,Ann,Ben,Cy\n2019,100,90,80\n2021,31,12,21"},
                                {"Cards held", "Round,Ann,Ben\n1,AS,KH\n2,7D 9C,QS 2H"}}));
    CHECK(totals_of_all(read) == std::vector<Numbers>{sample_totals, {100, 90, 80}});
    CHECK(read.games.at(0).date_source == DateSource::worksheet_name);
    CHECK(such<sheet_note::SummarySkipped>(read.report.notes).size() == 1);
    CHECK(read.layout.value().skipped_worksheets == Strings{"Cards held"});
}

TEST_CASE("a table beside a game's rounds is no summary of it if it has other players, and its typos count") {
    CHECK(totals_of_all(read_games(
              sample_xlsx({{"Game", sample_sheet}, {"Theirs", "Player,Total\nDee,40\nEli,50"}}))) ==
          std::vector<Numbers>{sample_totals, {40, 50}});
    only<sheet_note::NotANumber>(
        problems_in(
            sample_xlsx({{"Game", sample_sheet}, {"Years", "Year,Ann,Ben\n2019,100,9O\n2020,70,80"}})),
        2);
    const std::string exported = "uuid,round,player,bid,tricks\na,1,Ann,1,1\na,1,Ben,1,0\n";
    CHECK(totals_of_all(read_games(sample_xlsx({{"Rounds", exported}, {"Added", sample_sheet}}))) ==
          std::vector<Numbers>{{11, 0}, sample_totals});
}

TEST_CASE("an ods file may repeat a cell, but not until the memory is full") {
    const auto repeating = [](const std::string& rows, const std::string& cells) {
        return zip_of(
            "content.xml",
            "<d><spreadsheet><table><table-row><table-cell><p>Year</p></table-cell><table-cell><p>Ann<s/>B</"
            "p></table-cell><table-cell><p>Ben</p></table-cell></table-row>"
            "<table-row number-rows-repeated='" +
                rows +
                "'><table-cell value-type='date' date-value='2020-01-02'/><table-cell value-type='float' "
                "value='7' number-columns-repeated='" +
                cells + "'/></table-row></table></spreadsheet></d>");
    };
    const ReadGames read = read_games(repeating("2", "2"));
    CHECK(totals_of_all(read) == std::vector<Numbers>{{7, 7}, {7, 7}});
    CHECK(read.games.at(0).game.name_of(ann) == "Ann B");
    CHECK(read.games.at(0).record.started == When::on_day(2020, 1, 2));
    CHECK(only<sheet_note::PastLimit>(problems_in(repeating("2", "2000000000")), 2).limit == 1'000);
}

TEST_CASE("a workbook's escaped letters and a cell's own quotation marks are read as they were typed") {
    const Game game = game_in(
        sample_xlsx({{"Game", "player,total\nRen_x00E9_e,5\nBen _xD83D__xDE00_,6\n_x005F_x0041_,7"}}));
    CHECK(game.name_of(ann) == "Renée");
    CHECK(game.name_of(ben) == "Ben 😀");
    CHECK(game.name_of(cy) == "_x0041_");
    CHECK(game_in("player\ttotal\n\"Ace\" Al\t5\n\"Ben\"\t6\n").name_of(ann) == "\"Ace\" Al");
}

TEST_CASE("an encoding that had to be assumed is noted, and damaged UTF-8 is refused") {
    CHECK(such<sheet_note::EncodingAssumed>(notes_on("player,total\nZo\xEB,5\nBen,6\n")).size() == 1);
    CHECK(such<sheet_note::EncodingAssumed>(notes_on("player,total\nZoë,5\nBen,6\n")).empty());
    CHECK(refusal_of("\xEF\xBB\xBFplayer,total\nZoë,5\nRen\xE9,6\n") == FileError::Cause::not_text);
    only<sheet_note::UnknownXml>(problems_in("<?xml version='1.0'?>\n<Games><Game/></Games>\n"), 0);
}

std::string bg_stats_with(const std::string& plays) {
    return R"({"games": [{"id": 1, "name": "Oh Hell"}, {"id": 2, "name": "Whist"}, {"id": 3, "name": "Chess"}],
        "players": [{"id": 1, "name": "Anonymous player", "isAnonymous": true}, {"id": 2, "name": "Ann"}, {"id": 3, "name": "Ben"}], "plays": [)" +
           plays + "]}";
}

std::string play_of(int game, const std::string& ann, const std::string& ben, const std::string& more = "") {
    return R"({"gameRefId": )" + std::to_string(game) + more +
           R"(, "playerScores": [{"playerRefId": 2, "score": ")" + ann +
           R"("}, {"playerRefId": 3, "score": ")" + ben + "\"}]}";
}

TEST_CASE("a BG Stats play has its own way of winning, and a score is skipped for its real reason") {
    const ReadGames read = read_games(bg_stats_with(play_of(1, "5", "12+10+", R"(, "scoringSetting": 2)") +
                                                    ',' + play_of(1, "2500000", "1")));
    CHECK(totals_of_all(read) == std::vector<Numbers>{{5, 22}});
    CHECK(Scoreboard(read.games.at(0).game).leaders() == std::vector{ann});
    CHECK(only<sheet_note::PlaySkipped>(such<sheet_note::PlaySkipped>(read.report.notes), 0).why ==
          sheet_note::PlaySkipped::Why::score_past_limit);
}

TEST_CASE("other games in BG Stats are skipped in one line, or taken by name") {
    const std::string file =
        bg_stats_with(play_of(3, "1", "0") + ',' + play_of(2, "3", "4") + ',' + play_of(2, "5", "6"));
    CHECK(only<sheet_note::OtherGames>(notes_on(file), 0).names == Strings{"Whist", "Chess"});
    CHECK(totals_of_all(read_games(file, {.game_names = {"whist"}})) == std::vector<Numbers>{{3, 4}, {5, 6}});
}

TEST_CASE("anonymous players are numbered within a play, and are on no leaderboard") {
    const TempFolder folder;
    Database history(folder / "history.db");
    const std::string play =
        R"({"gameRefId": 1, "playDate": "2021-07-25", "playerScores": [{"playerRefId": 2, "score": 1}, {"playerRefId": 1, "score": 9}, {"playerRefId": 1, "score": 5}]})";
    const ImportOutcome outcome =
        import_games(history, {{{folder.write("plays.json", bg_stats_with(play))}}});
    CHECK(outcome.names.at(2).text() == "Guest 2");
    const GameResults results = load_results(history, {});
    REQUIRE(leaderboard(results).size() == 1);
    CHECK(Roster(history)[leaderboard(results).front().player].name.text() == "Ann");
    CHECK(champions_by_year(results).empty());
}

TEST_CASE("a sheet is known again under another name, unless that gives it another date") {
    const TempFolder folder;
    Database history(folder / "history.db");
    const auto added_from = [&](const char* name) {
        return import_games(history, {{{folder.write(name, sample_sheet)}}}).added();
    };
    CHECK(added_from("Thanksgiving 2017.csv") == 1);
    CHECK(added_from("game.csv") == 0);
    CHECK(added_from("2017-11-23.csv") == 0);
    CHECK(added_from("2018-11-22.csv") == 1);
    CHECK(added_from("2018-11-22.csv") == 0);
}

}  // namespace

}  // namespace ohhell::test
