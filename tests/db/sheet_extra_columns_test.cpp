// Sheets with columns beside the play: counts, ids, penalties and the like.

#include <fmt/format.h>

#include "db/formats/layouts/layout_toml.hpp"
#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a name that comes again with a word beside it heads that player's places or bids") {
    const std::string years = "2021,101,1,88,3,95,2\n2022,90,2,130,1,72,3\n2023,120,1,70,3,111,2\n";
    const std::vector<Numbers> games{{101, 88, 95}, {90, 130, 72}, {120, 70, 111}};
    check_both_ways("Year,Ann,Ann place,Ben,Ben place,Cy,Cy place\n" + years, games);
    check_both_ways("Year,Ann,,Ben,,Cy,\n,Score,Place,Score,Place,Score,Place\n" + years, games);
    check_both_ways(
        "Carte,Ann,Ann Punti,Ben,Ben Punti,Cy,Cy Punti\n4,2,12,0,0,1,11\n3,1,0,2,12,1,11\n"
        "2,0,10,1,11,0,0\n1,1,11,0,10,1,0\n",
        the_game);
    check_both_ways(
        "Cards,Gran,Gramps,Great Gran,Great Gramps\n4,12,0,11,10\n3,0,12,11,0\n2,10,11,0,10\n"
        "1,11,10,0,10\n",
        {{33, 33, 22, 30}});
}

TEST_CASE("beside bids, a heading such as Wins or Result may stand over the tricks") {
    const std::string rounds = "4,2,2,1,2\n3,1,0,3,3\n2,0,0,1,2\n1,1,1,1,0\n";
    check_both_ways(",Ann,,Ben,\nCards,Bid,Wins,Bid,Wins\n" + rounds, {{33, 13}});
    check_both_ways("Cards,Ann bid,Ann result,Ben bid,Ben result\n" + rounds, {{33, 13}});
}

TEST_CASE("counts and averages around numbered games are not games or dates") {
    const std::string games = "Game,Ann,Ben,Cy\n1,101,88,95\n2,90,130,77\n3,120,70,84\n";
    CHECK(totals_of_games(games + "Games played,3,3,3\n") ==
          std::vector<Numbers>{{101, 88, 95}, {90, 130, 77}, {120, 70, 84}});
    check_asks<sheet_note::UnclearLine>(games + "Titles,2,1,0\n", 5);
    CHECK(totals_of_games("Year,Ann,Ben,Wins\n2019,50,30,1\n2020,55,40,2\n2021,45,30,3\n") ==
          std::vector<Numbers>{{50, 30}, {55, 40}, {45, 30}});
    CHECK(totals_of_games("Game,Ann,Ben,Cy,Dee,Average\n1,18,33,29,39,29.8\n2,19,18,43,41,30.2\n") ==
          std::vector<Numbers>{{18, 33, 29, 39}, {19, 18, 43, 41}});
}

TEST_CASE("a count of the bids in each round is no date") {
    CHECK(totals_of_games(
              ",,,Ann,Ben,Cy\nHand Size,4,Tax,0,0,0\nBid Count,3 of 4,Bid,2,0,1\nDealer,Ann,Score,12,0,11\n"
              "Hand Size,3,Tax,0,0,0\nBid Count,4 of 3,Bid,1,2,1\nDealer,Ben,Score,0,12,11\n"
              "Hand Size,2,Tax,0,0,0\nBid Count,1 of 2,Bid,0,1,0\nDealer,Cy,Score,10,11,0\n"
              "Hand Size,1,Tax,0,0,0\nBid Count,2 of 1,Bid,1,0,1\nDealer,Ann,Score,11,10,0\n") == the_game);
}

TEST_CASE("a column that we do not know is the points only if a made bid pays") {
    const auto totals_with = [](const std::string& heading, const Numbers& figures) {
        const Strings hands{"1,4,Ann,2,2", "1,4,Ben,1,2", "2,3,Ann,1,0", "2,3,Ben,3,3",
                            "3,2,Ann,0,0", "3,2,Ben,1,2", "4,1,Ann,1,1", "4,1,Ben,1,0"};
        std::string sheet = "round,cards,player,bid,tricks," + heading + '\n';
        for (std::size_t i = 0; i < hands.size(); ++i)
            sheet += hands[i] + ',' + std::to_string(figures.at(i)) + '\n';
        return totals_of_games(sheet).at(0);
    };
    CHECK(totals_with("playerId", {101, 102, 101, 102, 101, 102, 101, 102}) == Numbers{33, 13});
    CHECK(totals_with("Hit", {1, 0, 0, 1, 1, 0, 1, 0}) == Numbers{33, 13});
    CHECK(totals_with("Diff", {0, -1, -1, 0, 0, -1, 0, -1}) == Numbers{33, 13});
    CHECK(totals_with("Accuracy %", {100, 0, 0, 100, 100, 0, 100, 0}) == Numbers{33, 13});
    CHECK(totals_with("Earned", {7, 0, 0, 8, 5, 0, 6, 0}) == Numbers{18, 8});
    CHECK(totals_with("Poäng", {22, 0, 0, 23, 20, 0, 21, 0}) == Numbers{63, 23});
}

TEST_CASE("the ids of the rows are not the running totals of a game that was broken off") {
    const Game game = game_in(
        "round,cards,player,bid,tricks,id\n1,3,Ann,2,2,1\n1,3,Ben,0,1,2\n2,2,Ann,0,0,3\n2,2,Ben,1,2,4\n"
        "3,1,Ann,1,,5\n3,1,Ben,1,,6\n");
    CHECK(totals_in(game) == Numbers{22, 0});
    CHECK_FALSE(game.finished());
}

TEST_CASE("a yes or a no beside the tricks, and a version before them, are ignored") {
    CHECK(totals_of_games(
              "version,Cards,Ann bid,Ben bid,Ann tricks,Ben tricks,Ann made,Ben made\n2,4,2,1,2,2,Y,N\n"
              "2,3,1,3,0,3,N,Y\n2,2,0,1,0,2,Y,N\n") == std::vector<Numbers>{{22, 13}});
}

TEST_CASE("a count of the bids made so far is no running total") {
    CHECK(
        totals_of_games(
            "Hand,Ann bid,Ann score,Ann streak,Ben bid,Ben score,Ben streak\n1,1,11,1,1,0,0\n2,2,12,2,1,0,0\n"
            "3,2,0,2,0,10,1\n4,3,0,2,0,10,2\n5,2,0,2,1,0,2\n6,3,0,2,2,12,3\n") ==
        std::vector<Numbers>{{23, 32}});
}

TEST_CASE("a name with one heading, where the others have two, may be no player's") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann score,Ann total,Ben score,Ben total,Top "
        "score\n1,12,12,0,0,12\n2,0,12,12,12,12\n3,10,22,11,23,11\n");
}

TEST_CASE("a date says more than a season does") {
    CHECK(read_games("Season,Date,Ann,Ben\n2012,2012-06-21,120,98\n")
              .games.at(0)
              .record.started.value()
              .iso()
              .starts_with("2012-06-21"));
}

TEST_CASE("with no points, a penalty is not left out") {
    check_asks<sheet_note::UnclearExtra>(
        "round,cards,player,bid,tricks,Penalty\n1,2,Ann,2,2,10\n1,2,Ben,1,0,0\n");
}

TEST_CASE("with no points, nothing shows whether a changed bid counts") {
    const std::string two_bids = "round,cards,player,bid,adjustedBid,tricks\n";
    check_asks<sheet_note::TwoReadings>(two_bids +
                                        "1,2,Ann,1,2,2\n1,2,Ben,1,1,0\n2,1,Ann,1,1,1\n2,1,Ben,1,1,0\n");
    check_asks<sheet_note::TwoReadings>(two_bids +
                                        "1,2,Ann,1,2,2\n1,2,Ben,1,,0\n2,1,Ann,1,,1\n2,1,Ben,1,,0\n");
}

TEST_CASE("a column for points won beside one for points lost brings a question") {
    const std::string sheet =
        ",Ann,,Ben,\nCards,+,-,+,-\n5,13,,,3\n4,13,,16,\n3,,3,19,\n2,,3,,6\n1,10,,13,\n";
    check_asks<sheet_note::UnclearExtra>(sheet);
    CHECK(totals_of_games(sheet, {.layout = read_games(sheet).layout}) == std::vector<Numbers>{{30, 39}});
    const Layout layout = read_layout(
                              "[[table]]\ncards = 'A3'\nplayer = ['B1', 'D1']\npoints = ['B3', 'D3']\n"
                              "adjustment = ['C3', 'E3']\n")
                              .value();
    for (const char* heading : {"-", "Minus", "Penalty"})
        CHECK(totals_of_games(replaced(sheet, ",-", std::string(",") + heading), {.layout = layout}) ==
              std::vector<Numbers>{{30, 39}});
    CHECK(totals_of_games(replaced(sheet, ",-", ",Bonus/penalty"), {.layout = layout}) ==
          std::vector<Numbers>{{42, 57}});
}

TEST_CASE("columns headed Plus and Minus are neither players nor running totals") {
    const std::string rounds =
        "1,20,,20,,,10\n2,40,,,10,20,\n3,20,,40,,,10\n4,20,,,10,,10\n5,,10,40,,30,\n6,50,,,20,,10\n7,,10,40,,"
        "40,\n8,30,,,20,,20\n";
    for (const char* headings : {"Hand,Plus,Minus,Plus,Minus,Plus,Minus\n",
                                 "Runde,Gewonnen,Verloren,Gewonnen,Verloren,Gewonnen,Verloren\n"})
        check_asks<sheet_note::UnclearExtra>(",Ann,,Ben,,Cy,\n" + (headings + rounds));
}

TEST_CASE("a penalty that the points leave out brings a question, and then counts") {
    const std::string sheet =
        "Round,Player,Bid,Tricks,Points,Penalty\n1,Ann,2,2,12,5\n1,Ben,1,0,0,\n1,Cy,1,1,11,5\n2,Ann,1,1,11,"
        "5\n2,Ben,0,0,10,\n"
        "2,Cy,0,1,0,\n3,Ann,0,0,10,\n3,Ben,1,1,11,\n3,Cy,1,0,0,\n";
    check_asks<sheet_note::UnclearExtra>(sheet);
    Layout layout = read_games(sheet).layout.value();
    layout.tables.front().cells[Column::adjustment] = {{1, 5}};
    CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{23, 21, 6}});
    CHECK(totals_of_games(replaced(replaced(sheet, ",5\n", ",-5\n"), "Penalty", "Adjustment")) ==
          std::vector<Numbers>{{23, 21, 6}});
    const std::string under_a_sign = replaced(sheet, "Penalty", "-");
    check_asks<sheet_note::UnclearExtra>(under_a_sign);
    CHECK(totals_of_games(under_a_sign, {.layout = layout}) == std::vector<Numbers>{{23, 21, 6}});
    // Here the totals show that it counts.
    check_asks<sheet_note::UnclearExtra>(
        ",Ann,,,Ben,,,Cy,,\nRound,Bid,Points,Malus,Bid,Points,Malus,Bid,Points,Malus\n1,2,12,,0,0,5,1,11,\n2,"
        "1,0,,2,12,,1,11,\n"
        "3,0,10,,1,11,,0,0,\n4,1,11,,0,10,,1,0,\nTotal,,33,,,28,,,22,\n");
}

TEST_CASE("a column of penalties that has only what each miss costs brings no question") {
    CHECK(totals_of_games(
              "Round,Player,Bid,Tricks,Points,Penalty\n1,Ann,2,2,12,0\n1,Ben,1,0,-5,5\n1,Cy,1,1,11,0\n2,Ann,"
              "1,1,11,0\n2,Ben,0,0,10,0\n2,Cy,0,1,-5,5\n3,Ann,0,0,10,0\n3,Ben,1,1,11,0\n3,Cy,1,0,-5,5\n") ==
          std::vector<Numbers>{{33, 16, 1}});
}

TEST_CASE("a penalty is taken away, with or without its minus") {
    const Layout of_rounds = read_layout(
                                 "[[table]]\ncards = 'A2'\nplayer = ['B1', 'C1', 'D1']\npoints = ['B2', "
                                 "'C2', 'D2']\npenalties = 6\n")
                                 .value();
    for (const char* label : {"Penalty", "-"})
        CHECK(totals_of_games(cards_and_names + points_by_cards + label + ",5,-5,\n",
                              {.layout = of_rounds}) == std::vector<Numbers>{{28, 28, 22}});
    const Layout of_hands = read_layout(
                                "[[table]]\neach = 'hand'\nround = 'A2'\nplayer = 'B2'\nbid = 'C2'\ntricks = "
                                "'D2'\nadjustment = 'E2'\n")
                                .value();
    CHECK(totals_of_games("Round,Player,Bid,Tricks,Penalty\n1,Ann,2,2,5\n1,Ben,0,0,-3\n1,Cy,0,1,\n",
                          {.layout = of_hands}) == std::vector<Numbers>{{7, 7, 0}});
}

TEST_CASE("by how much each round was overbid is not the round's number") {
    CHECK(totals_of_games(",Ann,,,Ben,,,\nCards,Bid,Won,Score,Bid,Won,Score,Over/Under\n1,1,1,11,1,0,0,1\n"
                          "2,2,0,11,2,2,12,2\n3,2,2,23,2,1,12,1\n4,3,1,23,3,3,25,2\n5,3,3,36,3,2,25,1\n") ==
          std::vector<Numbers>{{36, 25}});
}

TEST_CASE("a name over what may stand for a figure is not dropped") {
    for (const std::string cell : {"about 43", "NaN"})
        CHECK_FALSE(problems_in("Date,Ann,Ben,Cy\n2023-12-25," + cell + ",23,44\n").empty());
    CHECK(totals_of_games("Date,Venue,Ben,Cy\n2023-12-25,Room 4,23,44\n") == std::vector<Numbers>{{23, 44}});
}

TEST_CASE("a changed bid is found although the last round is still open") {
    CHECK(
        totals_in(game_in(
            "round,player,bid,Korrigiert,tricks,score\n1,Ann,1,1,1,20\n1,Ben,0,0,0,10\n1,Cy,1,1,0,-10\n"
            "2,Ann,0,0,0,20\n2,Ben,2,2,2,40\n2,Cy,2,2,0,-20\n3,Ann,1,2,2,40\n3,Ben,1,1,1,20\n3,Cy,0,0,0,30\n"
            "4,Ann,1,,,\n4,Ben,1,,,\n4,Cy,0,,,\n")) == Numbers{80, 70, 0});
}

TEST_CASE("the sum of the bids is not a player called Bids") {
    check_both_ways(
        "Cards,Ann bid,Ann tricks,Ben bid,Ben tricks,Bids "
        "total\n4,2,2,1,2,3\n3,1,0,3,3,4\n2,0,0,1,2,1\n1,1,1,1,0,2\n",
        {{33, 13}});
}

TEST_CASE(
    "a reward under a heading that we do not know may be the points, even if the bid alone does not give "
    "it") {
    check_asks<sheet_note::TwoReadings>(
        "round,cards,player,bid,tricks,Earned\n1,3,Ann,1,1,13\n1,3,Ben,1,2,0\n2,2,Ann,1,1,12\n"
        "2,2,Ben,0,1,0\n3,1,Ann,1,1,11\n3,1,Ben,1,0,0\n");
}

TEST_CASE("points that include a column of penalties stand, whether those have a minus or not") {
    const auto with_penalty = [](const std::string& penalty) {
        return "rules,round,player,bid,tricks,points,Penalty\ntraditional,1,Ann,1,1,11,\n,1,Ben,1,0,0,\n"
               ",2,Ann,1,1,6," +
               penalty + "\n,2,Ben,0,1,0,\n";
    };
    CHECK(totals_of_games(with_penalty("-5")) == std::vector<Numbers>{{17, 0}});
    CHECK(totals_of_games(with_penalty("5")) == std::vector<Numbers>{{17, 0}});
    CHECK(totals_of_games(replaced(with_penalty("-5"), "Penalty", "Check")) == std::vector<Numbers>{{22, 0}});
    // These penalties are not the differences, so the named rules count.
    CHECK(totals_of_games(with_penalty("3")) == std::vector<Numbers>{{22, 0}});
    CHECK(totals_of_games(replaced(with_penalty("5"), "1,1,11,", "1,1,11,5")) ==
          std::vector<Numbers>{{22, 0}});
}

TEST_CASE("an age or a percentage beside bids and tricks is not worth a question") {
    const auto with_column = [](const std::string& heading, const Strings& figures) {
        const Strings hands{"1,Ann,1,0", "1,Ben,1,1", "1,Cy,0,0", "2,Ann,0,0", "2,Ben,0,1", "2,Cy,1,1"};
        std::string sheet = "round,player,bid,tricks," + heading + '\n';
        for (std::size_t i = 0; i < hands.size(); ++i) sheet += hands[i] + ',' + figures.at(i) + '\n';
        return sheet;
    };
    const std::vector<Numbers> totals{{10, 11, 21}};
    CHECK(totals_of_games(with_column("Age", {"9", "20", "31", "9", "20", "31"})) == totals);
    CHECK(totals_of_games(with_column("Made %", {"0", "100", "100", "50", "50", "100"})) == totals);
    CHECK(totals_of_games(with_column("Seat", {"North", "East", "West", "North", "East", "West"})) == totals);
}

TEST_CASE("a game's number may stand after the players, and need not begin with 1") {
    CHECK(totals_of_games("Ann,Ben,Cy,Game,Round\n12,0,11,1,1\n0,12,11,1,2\n10,11,0,1,3\n11,10,0,1,4\n") ==
          the_game);
    CHECK(totals_of_games("Game,Round,Ann,Ben,Cy\n101,1,12,0,11\n,2,0,12,11\n,3,10,11,0\n,4,11,10,0\n") ==
          the_game);
}

TEST_CASE("the winners, the hosts or the dealers are not taken for the players") {
    const std::vector<Numbers> games{{80, 150, 70, 30}, {30, 130, 90, 150}};
    check_both_ways("Game,Winner,Place,Ann,Ben,Cy,Dee\n1,Ben,Cabin,80,150,70,30\n2,Dee,Cabin,30,130,90,150\n",
                    games);
    CHECK(totals_of_games(
              "Year,Host,Ann,Ben,Cy,Dee\n2001,Gran,80,150,70,30\n2002,Uncle Ray,30,130,90,150\n") == games);
    CHECK(totals_of_games("Dealer,Ann,Ben,Cy\nCy,2/2,0/1,1/1\nAnn,1/0,2/2,1/1\n") ==
          std::vector<Numbers>{{12, 12, 22}});
    CHECK(totals_of_games(
              "Leader,Ann,Ben,Cy\nAnn,2/2,0/1,1/1\nCy,1/0,2/2,1/1\nBen,0/0,1/1,0/1\nAnn,1/1,0/0,1/0\n") ==
          the_game);
}

TEST_CASE(
    "in a list of games, the number of rounds is no hand size, and notes may stand between the players") {
    const std::vector<Numbers> games{{33, 10, 51}, {31, 30, 41}, {20, 40, 53}};
    check_both_ways(
        "Date,Rounds,Ann,Ben,Cy\n20.3.2001,5,33,10,51\n13.3.2002,4,31,30,41\n22.5.2003,5,20,40,53\n", games);
    CHECK(totals_of_games(
              "Year,Ann,Notes,Ben,Location,Cy,Dee\n2001,73,,82,Cabin,70,80\n2002,120,,136,Cabin,75,152\n") ==
          std::vector<Numbers>{{73, 82, 70, 80}, {120, 136, 75, 152}});
}

TEST_CASE("the standings beside a game, and past winners below it, are left out") {
    const std::string game =
        ",Ann,,Ben,,Cy,,,Leaderboard\nCards,Bid,Total,Bid,Total,Bid,Total,,Ann,33\n4,2,12,0,0,1,11,,Ben,33\n"
        "3,1,12,2,12,1,22,,Cy,22\n2,0,22,1,23,0,22\n1,1,33,0,33,1,22\n";
    CHECK(totals_of_games(game) == the_game);
    CHECK(totals_of_games(
              cards_and_names + totals_by_cards +
              "\nPast winners\nYear,Winner,Score\n2015,Ann,116\n2016,Cy,95\n2017,Ann,119\n2018,Cy,80\n") ==
          the_game);
}

TEST_CASE("a word for each hand's result does not cut the table into pieces") {
    CHECK(totals_of_games("Ann,,,Ben,,,Cy,,,\nBid,Total,Result,Bid,Total,Result,Bid,Total,Result,Cards\n"
                          "2,12,made,0,0,over,1,11,made,4\n1,12,under,2,12,made,1,22,made,3\n"
                          "0,22,made,1,23,made,0,22,over,2\n1,33,made,0,33,made,1,22,under,1\n") == the_game);
}

TEST_CASE("two columns that a scoring explains bring a question, if neither heading is known") {
    std::string sheet = "Spelare,Omgång,Bud,Poäng,Möjligt\n";
    for (const char* name : {"Ann", "Ben", "Cy"}) {
        int possible = 0;
        for (int round = 1; round <= 8; ++round) {
            const int bid = (round + name[0]) % 4;
            possible += 10 + bid;
            sheet += fmt::format("{},{},{},{},{}\n", name, round, bid,
                                 (round + name[1]) % 3 == 0 ? 0 : 10 + bid, possible);
        }
    }
    check_asks<sheet_note::TwoReadings>(sheet);
}

TEST_CASE("a reward for every bid made may be the points, under any heading that is no statistic") {
    for (const std::string heading : {"Round result", "+/-", "Poeng"})
        check_asks<sheet_note::TwoReadings>(
            "round,player,bid,tricks," + heading +
            "\n1,Ann,1,1,5\n1,Ben,1,0,0\n2,Ann,1,1,5\n2,Ben,0,1,0\n3,Ann,2,2,5\n3,Ben,2,1,0\n");
}

TEST_CASE("a last column whose figures never change may be a player's") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann points,Ben points,Cy\n1,11,0,10\n2,0,11,10\n3,12,10,10\n");
}

TEST_CASE("games with dates run down the page, whatever the dates' heading is") {
    CHECK(totals_of_games("Start time,Most points,Least points,Dee,Gus,Cy,Henk,Tom\n2025-06-08 "
                          "19:00:00,Tom,Gus,65,45,70,80,125\n"
                          "2025-06-01 19:00:00,Tom,\"Gus, Cy\",75,40,40,75,95\n") ==
          std::vector<Numbers>{{65, 45, 70, 80, 125}, {75, 40, 40, 75, 95}});
}

TEST_CASE("the final bid counts, even if it was changed only once and still missed") {
    const Game game = game_in(
        "round,player,bid,adjustedBid,tricks,score\n1,Ann,1,1,1,20\n1,Ben,0,0,0,10\n1,Cy,1,1,0,-10\n"
        "2,Ann,0,0,0,20\n2,Ben,2,2,2,40\n2,Cy,2,2,0,-20\n3,Ann,0,1,2,-10\n3,Ben,1,1,1,20\n3,Cy,0,0,0,30\n");
    CHECK(totals_in(game) == Numbers{30, 70, 0});
    CHECK(game.rounds.at(2).hand_of(Participant{0})->bid == 1);
}

TEST_CASE("the bid that explains the points counts, whatever its heading") {
    for (const std::string heading :
         {"ADJUSTEDBID", "adjustedbid", "final_bid", "BIDFINAL", "Changed to", "Korrigiert"}) {
        CAPTURE(heading);
        const Game game = game_in("round,player,bid," + heading +
                                  ",tricks,score\n1,Ann,1,1,1,20\n1,Ben,0,0,0,10\n1,Cy,1,1,0,-10\n"
                                  "2,Ann,0,0,0,20\n2,Ben,2,2,2,40\n2,Cy,2,2,0,-20\n3,Ann,1,2,2,40\n3,Ben,1,1,"
                                  "1,20\n3,Cy,0,0,0,30\n");
        CHECK(totals_in(game) == Numbers{80, 70, 0});
        CHECK(game.rounds.at(2).hand_of(Participant{0})->bid == 2);
    }
}

TEST_CASE("a column of sums is no player, although its heading also stands among the dealers") {
    CHECK(totals_of_games("Round,Dealer,Ann,Ben,Cy,Together\n1,Ann,12,0,11,23\n2,Ben,0,12,11,23\n3,Cy,10,11,"
                          "0,21\n4,Ann,11,10,0,21\n"
                          ",Together,33,33,22,88\n") == the_game);
}

TEST_CASE("a percentage beside the totals of games is no player") {
    CHECK(totals_of_games("Year,Ann,Ben,Made %\n2021,120,98,55\n2022,99,133,61\n") ==
          std::vector<Numbers>{{120, 98}, {99, 133}});
}

TEST_CASE("figures under a heading that we do not know may be the points, even if the reward is small") {
    check_asks<sheet_note::TwoReadings>(
        "round,player,bid,tricks,Poeng\n1,Ann,0,0,3\n1,Ben,0,1,1\n2,Ann,0,1,1\n2,Ben,0,1,1\n"
        "3,Ann,2,3,3\n3,Ben,0,0,3\n4,Ann,2,2,5\n4,Ben,1,2,2\n");
}

}  // namespace
}  // namespace ohhell::test
