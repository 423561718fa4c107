#include <algorithm>

#include "model/rules/presets.hpp"
#include "tests/db/read_games.hpp"

namespace ohhell::test {
namespace {

Refusal refusal_in(const SheetNote& problem) {
    return as<sheet_note::Refused>(problem.what).refusal;
}

TEST_CASE("a sheet is the game that was played") {
    const Game game = game_in(sample_sheet);
    CHECK(game.rounds == sample_game().game().rounds);
    CHECK(totals_in(game) == sample_totals);
    CHECK(game.finished());
    CHECK_FALSE(game.ended_early());
    CHECK(notes_on(sample_sheet).empty());
}

TEST_CASE("a sheet scores the same as people and spreadsheets save it") {
    const std::string sheet = sample_sheet;
    const Strings forms{
        replaced(sheet, ",", ";"),
        replaced(sheet, ",", "\t"),
        replaced(sheet, ",", " , "),
        replaced(sheet, ",Ben,", ",\"Ben\","),
        replaced(sheet, "\n", ",,\n"),
        replaced(sheet, "\n", "\n\n"),
        replaced(sheet, "\n2,2,Ann,Ann", "\nround,cards,dealer,player,bid,tricks\n2,2,Ann,Ann"),
        replaced(sheet, "round,cards,dealer,player", "ROUND,Cards,dealer, Player"),
        replaced(sheet, "2,2,Ann,Ben,2,2", "2.0,2.0,ANN,ben,+2,2.00"),
        replaced(sheet, "2,2,Ann,Ben", ",,,Ben"),
        "sep=,\nChristmas, 2025\n\n" + sheet,
        sheet.substr(0, sheet.size() - 1),
        sheet + "Total,,,,5,6\n",
        sheet + "\nPlayer,Score\nAnn,31\n",
        replaced(sheet, "tricks\n", "tricks\n-,-,,,-,-\n"),
        sheet + "# kept by Ann\n"};
    for (const std::string& form : forms) {
        CAPTURE(form);
        CHECK(totals_in(game_in(form)) == sample_totals);
    }
}

TEST_CASE("with four columns, the hand size is the tricks' and the dealer is unknown") {
    const std::string sheet = "player,tricks,bid,round\nAnn,11,11,1\nBen,0,1,1\n";
    const Game game = game_in(sheet);
    CHECK(game.rounds.at(0).cards == 11);
    CHECK_FALSE(game.rounds.at(0).dealer);
    CHECK(totals_in(game) == Numbers{21, 0});
    CHECK(only<sheet_note::HandSizesInferred>(notes_on(sheet), 2).cards == Numbers{11});
}

TEST_CASE("seats are by the seat column, or else as names first appear") {
    CHECK(game_in("round,player,bid,tricks\n1,Zed,0,1\n1,Ann,0,0\n").name_of(participant_at(0)) == "Zed");
    CHECK(game_in("round,seat,player,bid,tricks\n1,10,Zed,0,1\n1,9,Ann,0,0\n").name_of(participant_at(0)) ==
          "Ann");
}

TEST_CASE("names that look like something else are names") {
    const Game game = game_in(
        "round,dealer,player,bid,tricks\n1,NA,Total,0,1\n1,NA,NA,0,0\n"
        "1,NA,'=Sum,0,0\n1,NA,\"Lee, \"\"Jr\"\"\",0,0\n1,NA,'t Hart,0,0\n");
    Strings all;
    for (const Participant who : game.participants()) all.push_back(game.name_of(who));
    CHECK(all == Strings{"Total", "NA", "=Sum", "Lee, \"Jr\"", "'t Hart"});
    CHECK(game.rounds.at(0).dealer == participant_at(1));
}

TEST_CASE("a player with no row sat out, which is reported") {
    const std::string sheet = replaced(sample_sheet, "2,2,Ann,Cy,1,0\n", "");
    const std::string legal = replaced(sheet, "2,2,Ann,Ann,0,0", "2,2,Ann,Ann,1,0");
    CHECK(totals_in(game_in(legal)) == Numbers{21, 12, 21});
    const auto sat_out = only<sheet_note::SatOut>(notes_on(legal), 5);
    CHECK(sat_out.player == "Cy");
    CHECK(sat_out.rounds == std::vector{RoundNumber{2}});
}

TEST_CASE("a round with only part entered leaves the game unfinished and scores nothing") {
    const Game game = game_in(replaced(sample_sheet, "3,3,Ben,Cy,1,1", "3,3,Ben,Cy,1,"));
    CHECK(game.current_round() == RoundNumber{3});
    CHECK(totals_in(game) == Numbers{20, 12, 10});
}

TEST_CASE("a bonus and an adjustment count, even under rules with no bonus") {
    const std::string sheet = "round,player,bid,tricks,bonus,adjustment\n1,Ann,1,1,30,\n1,Ben,1,0,20,'-3\n";
    CHECK(totals_in(game_in(sheet)) == Numbers{41, 17});
    // 20 a trick, −10 a trick off, and a bonus only on a made bid.
    CHECK(totals_in(game_in(sheet, {.rules = preset("skull-king")})) == Numbers{50, -13});
}

TEST_CASE("trump is read as people write it") {
    for (const auto& [typed, name] : std::map<std::string, std::string>{
             {"Hearts", "hearts"}, {"♠", "spades"}, {"D", "diamonds"}, {"no trump", "none"}}) {
        const Game game = game_in("round,trump,player,bid,tricks\n1," + typed + ",Ann,0,1\n1,,Ben,0,0\n");
        CHECK(must(game.rounds.at(0).trump).name == name);
    }
}

TEST_CASE("the rules are the option's, else the sheet's own, else those it names, else traditional") {
    const auto ann_scores = [](const std::string& cells, const SheetOptions& options = {}) {
        return totals_in(
                   game_in("rules,rules_toml,round,player,bid,tricks\n" + cells + ",1,Ann,1,1\n,,1,Ben,1,0\n",
                           options))
            .at(0);
    };
    const std::string own = "wizard,\"[scoring]\nmade = \"\"7\"\"\"";
    CHECK(ann_scores(",") == 11);
    CHECK(ann_scores("Wizard,") == 30);
    CHECK(ann_scores(own) == 7);
    CHECK(ann_scores(own, {.rules = preset("rikiki")}) == 12);
    const auto saved = [](const std::string& name) {
        return house_rules(name == "Ours" ? "scoring.made = 3" : "");
    };
    CHECK(ann_scores("Ours,", {.find_saved_rules = saved}) == 3);
}

TEST_CASE("a sheet holds several games, each with its own date and players") {
    const ReadGames sheet = read_games(
        "game,date,round,player,bid,tricks\n"
        "b,2026-03-01,1,Ann,0,1\n,,1,Ben,0,0\na,1999,1,Cy,1,1\na,,1,Dee,1,0\n",
        {});
    REQUIRE(sheet.games.size() == 2);
    CHECK(must(sheet.games[0].record.started).iso() == "2026-03-01");
    CHECK(totals_in(sheet.games[0].game) == Numbers{0, 10});
    CHECK(must(sheet.games[1].record.started).iso() == "1999");
    CHECK(totals_in(sheet.games[1].game) == Numbers{11, 0});
}

TEST_CASE("a game is one however its label is spelt, and a stray label is named") {
    const auto labelled = [](const std::string& first, const std::string& second) {
        return "game,round,player,bid,tricks\n" + first + ",1,Ann,0,0\n" + second + ",1,Ben,0,1\n" + second +
               ",1,Cy,0,0\n";
    };
    CHECK(totals_in(game_in(labelled("1", "1.0"))) == Numbers{10, 0, 10});
    CHECK(totals_in(game_in(labelled("１", "1"))) == Numbers{10, 0, 10});
    CHECK(totals_in(game_in(labelled("Easter", "easter"))) == Numbers{10, 0, 10});
    CHECK(totals_in(game_in(labelled("1", "-"))) == Numbers{10, 0, 10});
    CHECK(only<sheet_note::AloneInGame>(problems_in(labelled("1?", "1")), 2).found == "1?");
}

TEST_CASE("points that differ are reported, and the rules' stand") {
    const std::string sheet =
        "round,cards,player,bid,tricks,points,total\n1,1,Ann,1,1,11,11\n1,1,Ben,1,0,0,5\n";
    const auto differs = only<sheet_note::ScoreDiffers>(notes_on(sheet, {.rules = preset("traditional")}), 3);
    CHECK(differs.column == Column::total);
    CHECK(differs.computed == 0);
    CHECK(totals_in(game_in(sheet)) == Numbers{11, 0});
}

TEST_CASE("every foul and impossible entry is listed with its line and round") {
    std::string sheet = replaced(sample_sheet, "1,1,Cy,Ben,0,1", "1,1,Cy,Ben,1,1");
    sheet = replaced(sheet, "2,2,Ann,Cy,1,0", "2,2,Ann,Cy,1,1");
    sheet = replaced(sheet, "3,3,Ben,Ben,0,1", "3,3,Ben,Ben,-1,1");
    sheet = replaced(sheet, "3,3,Ben,Cy,1,1", "3,3,Ben,Cy,1,8");
    const auto problems = problems_in(sheet);
    Numbers places;
    for (const SheetNote& each : problems)
        places.insert(places.end(), {each.line, number_of(must(each.round))});
    REQUIRE(places == Numbers{2, 1, 5, 2, 9, 3, 10, 3});
    CHECK(is<refusal::HookBroken>(refusal_in(problems[0])));
    CHECK(as<refusal::Miscount>(refusal_in(problems[1])).counted == 3);
    CHECK(as<refusal::OutOfRange>(refusal_in(problems[2])).number == -1);
    CHECK(as<refusal::OutOfRange>(refusal_in(problems[3])).number == 8);
    // What is impossible never stands.
    CHECK(problems_in(sheet, {.keep_fouls = true}).size() == 2);
}

TEST_CASE("a foul stands if it is kept, or already marked") {
    const std::string sheet = "round,cards,player,bid,tricks,foul\n1,1,Ann,1,1,no\n1,1,Ben,0,0,\n";
    CHECK(problems_in(sheet).size() == 1);
    CHECK(totals_in(game_in(sheet, {.keep_fouls = true})) == Numbers{11, 10});
    CHECK(totals_in(game_in(replaced(sheet, ",no", ",yes"))) == Numbers{11, 10});
    CHECK(is<refusal::HookBroken>(
        only<sheet_note::FoulStands>(notes_on(replaced(sheet, ",no", ",yes")), 2).foul));
}

TEST_CASE("a slip is refused with its cause and its line") {
    const auto with_line_6 = [](const std::string& row) {
        return problems_in(replaced(sample_sheet, "2,2,Ann,Ben,2,2", row));
    };
    CHECK(only<sheet_note::NotANumber>(with_line_6("2,2,Ann,Ben,two,2"), 6).column == Column::bid);
    CHECK(only<sheet_note::NotANumber>(with_line_6("2,2,Ann,Ben,2,1.5"), 6).column == Column::tricks);
    CHECK(only<sheet_note::NotANumber>(with_line_6("2,2,Ann,Ben,4294967298,2"), 6).found == "4294967298");
    CHECK(only<sheet_note::Disagreement>(with_line_6("2,3,Ann,Ben,2,2"), 6).earlier_line == 5);
    CHECK(only<sheet_note::RepeatedHand>(with_line_6("2,2,Ann,ann,2,2"), 6).earlier_line == 5);
    CHECK(only<sheet_note::RoundOutOfRange>(with_line_6("201,2,Ann,Ben,2,2"), 6).found == 201);
    CHECK(only<sheet_note::RoundOutOfRange>(with_line_6("0,2,Ann,Ben,2,2"), 6).found == 0);
    CHECK(only<sheet_note::MissingRound>(problems_in(replaced(sample_sheet, "\n2,2", "\n4,2")), 8).round ==
          RoundNumber{2});
    CHECK(only<sheet_note::UnknownDealer>(problems_in(replaced(sample_sheet, "2,2,Ann", "2,2,Anne")), 5)
              .found == "Anne");
}

TEST_CASE("a sheet of the wrong shape is refused with its cause and its line") {
    const std::string heading = "round,player,bid,tricks\n";
    const std::string good = heading + "1,Ann,0,1\n1,Ben,0,0\n";
    CHECK(only<sheet_note::MissingColumns>(problems_in(""), 0).columns.size() == 4);
    CHECK(only<sheet_note::MissingColumns>(problems_in("round,player,bid\n1,Ann,0\n"), 1).columns ==
          std::vector{Column::tricks});
    CHECK(only<sheet_note::RepeatedColumn>(problems_in("bid," + good), 1).column == Column::bid);
    CHECK(only<sheet_note::RepeatedColumn>(
              problems_in(good + "round,player,bid,tricks,bid\n1,Cy,0,1,0\n1,Dee,0,0,0\n"), 4)
              .column == Column::bid);
    only<sheet_note::NoRows>(problems_in(heading), 1);
    only<sheet_note::UnclosedQuote>(problems_in(good + "1,\"Cy,0,0\n1,Dee,0,0\n"), 4);
    only<sheet_note::ExtraCells>(problems_in(good + "1,Lee, Jr,0,0\n"), 4);
    only<sheet_note::UnknownHandSize>(
        problems_in("round,player,bid,tricks\n1,Ann,0,1\n1,Ben,0,0\n2,Ann,0,\n2,Ben,,\n",
                    {.rules = house_rules("hands.list = [1]")}),
        4);
    CHECK(only<sheet_note::BadName>(problems_in(good + "1,,0,0\n"), 4).problem == NameProblem::empty);
    CHECK(only<sheet_note::BadName>(problems_in(good + "1," + std::string(41, 'x') + ",0,0\n"), 4).problem ==
          NameProblem::too_long);
    CHECK(only<sheet_note::UnknownRules>(
              problems_in("round,player,bid,tricks,rules\n1,Ann,0,1,poker\n1,Ben,0,0\n"), 2)
              .found == "poker");
    CHECK(only<sheet_note::BadDate>(
              problems_in("round,player,bid,tricks,date\n1,Ann,0,1,3/4/2026\n1,Ben,0,0\n"), 2)
              .problem == DateProblem::ambiguous);
}

TEST_CASE("lines are counted as an editor counts them") {
    const std::string sheet =
        "Our game\n\nround,cards,player,bid,tricks,note\n1,1,Ann,0,1,\"two\nlines\"\n1,1,Ben,x,0,\n";
    CHECK(only<sheet_note::NotANumber>(problems_in(sheet), 6).found == "x");
}

TEST_CASE("a sheet keeps to the limits of a game") {
    const auto sheet_of = [](int players, int rounds, int cards) {
        std::string sheet = "round,cards,player,bid,tricks\n";
        for (int round = 1; round <= rounds; ++round) {
            for (int seat = 0; seat < players; ++seat) {
                sheet += std::to_string(round) + ',' + std::to_string(cards) + ",P" + std::to_string(seat) +
                         ",0," + std::to_string(seat == 0 ? cards : 0) + '\n';
            }
        }
        return sheet;
    };
    CHECK(totals_in(game_in(sheet_of(12, 200, 26))).back() == 2000);
    CHECK(is<refusal::TableSize>(only<sheet_note::Refused>(problems_in(sheet_of(13, 1, 1)), 2).refusal));
    CHECK(is<refusal::TableSize>(only<sheet_note::Refused>(problems_in(sheet_of(1, 1, 1)), 2).refusal));
    CHECK(is<refusal::HandSize>(only<sheet_note::Refused>(problems_in(sheet_of(2, 1, 27)), 2).refusal));
}

}  // namespace
}  // namespace ohhell::test
