#include "tests/db/paper_game.hpp"

// Lists of games, and the rounds that look like them.

namespace ohhell::test {
namespace {

/// A list with a line for each game, numbered from 1.
std::string list_of(const std::vector<Numbers>& games) {
    const Strings names{"Ann", "Ben", "Cy", "Dee", "Eli", "Fay"};
    std::string sheet = "Game";
    for (std::size_t seat = 0; seat < games.front().size(); ++seat) sheet += ',' + names.at(seat);
    for (std::size_t i = 0; i < games.size(); ++i) {
        sheet += '\n' + std::to_string(i + 1);
        for (const auto total : games[i]) sheet += ',' + std::to_string(total);
    }
    return sheet + '\n';
}

}  // namespace

TEST_CASE("a list that gives each game's number of rounds is not one game") {
    CHECK(totals_of_games("Spiel,Ann,Ben,Rounds\n1,-10,20,1\n2,180,40,10\n3,20,100,8\n4,100,120,9\n5,20,-10,"
                          "1\n6,60,120,15\n7,70,30,3\n8,60,20,3\n") ==
          std::vector<Numbers>{
              {-10, 20}, {180, 40}, {20, 100}, {100, 120}, {20, -10}, {60, 120}, {70, 30}, {60, 20}});
}

TEST_CASE("a list of short games is not taken for the rounds of one") {
    // Three rounds each, in which a bid made scores 10 and the bid, or 5 and the bid.
    const std::vector<Numbers> for_ten{{12, 11, 2, 30, 20, 21},  {31, 20, 22, 11, 11, 31},
                                       {20, 30, 30, 32, 20, 14}, {31, 30, 31, 21, 23, 0},
                                       {11, 10, 0, 0, 0, 0},     {21, 23, 31, 10, 30, 11}};
    const std::vector<Numbers> for_five{{16, 5, 15, 6},   {5, 11, 18, 5},   {15, 0, 10, 11},
                                        {15, 10, 15, 10}, {11, 16, 12, 10}, {13, 5, 6, 11}};
    for (const std::vector<Numbers>& games : {for_ten, for_five})
        CHECK(totals_of_games(list_of(games)) == games);
}

TEST_CASE("a list that could be either short games or rounds brings a question, and either answer holds") {
    const auto check_answers = [](const std::vector<Numbers>& lines, const Numbers& sums) {
        const std::string sheet = list_of(lines);
        check_asks<sheet_note::PointsOrTotals>(sheet);
        CHECK(totals_of_games(sheet, {.scores = ScoresAre::whole_games}) == lines);
        CHECK(totals_of_games(sheet, {.scores = ScoresAre::points}) == std::vector<Numbers>{sums});
    };
    check_answers({{6, 0}, {0, 5}, {0, 6}, {7, 0}, {0, 7}}, {13, 18});
    check_answers({{-20, 20, 10}, {-20, 60, 10}, {-20, 10, 10}, {-20, -20, 20}}, {-80, 70, 50});
    check_answers({{15, 30, 5, 10},
                   {5, 25, 25, 5},
                   {0, 5, 10, 30},
                   {20, 15, 5, 25},
                   {25, 5, 5, 20},
                   {5, 15, 30, 15},
                   {10, 15, 15, 25}},
                  {80, 110, 95, 130});
}

TEST_CASE("games that all have three rounds are not silently rounds, although the same totals keep coming") {
    check_asks<sheet_note::PointsOrTotals>(
        "Date,Ann,Ben,Cy,Dee,Eli,Fay,Gus\n14.3.2024,19,20,19,32,-3,30,19\n14.3.2024,32,19,8,30,19,30,18\n"
        "14.3.2024,-4,30,19,30,19,-4,19\n14.3.2024,32,7,18,21,30,19,19\n14.3.2024,-3,31,30,30,8,8,31\n"
        "14.3.2024,20,30,8,31,8,-4,8\n");
}

TEST_CASE("a list of games may give each player's rank") {
    CHECK(
        totals_of_games(
            "Spiel,Spieler,Punkte,Rank\n1,Ann,18,2\n1,Ben,0,3\n1,Cy,22,1\n2,Ann,14,1\n2,Ben,5,3\n2,Cy,12,2\n"
            "3,Ann,0,3\n3,Ben,5,2\n3,Cy,18,1\n") ==
        std::vector<Numbers>{{18, 0, 22}, {14, 5, 12}, {0, 5, 18}});
}

TEST_CASE("a list of games may be labelled with months, and have counts beside the players") {
    check_both_ways("Month,Ann,Ben,Cy\nJanuary,101,88,74\nFebruary,90,130,112\nMarch,120,70,95\n",
                    {{101, 88, 74}, {90, 130, 112}, {120, 70, 95}});
    CHECK(totals_of_games(
              "Date,Runden,Ann,Ben\n2024-01-13,19,25,7\n2024-01-20,19,28,12\n2024-01-27,19,21,12\n") ==
          std::vector<Numbers>{{25, 7}, {28, 12}, {21, 12}});
    for (const char* sheet :
         {"Date,Ann,Ben,Season\n2024-01-13,108,76,1\n2024-01-20,116,108,1\n2024-01-27,56,174,2\n",
          "Date,Ann,Ben,Kasse\n2024-01-13,108,76,50\n2024-01-20,116,108,50\n2024-01-27,56,174,50\n2024-02-"
          "03,94,58,50\n"})
        check_asks<sheet_note::UnclearColumn>(sheet);
}

TEST_CASE("dated games are games, however low their totals") {
    CHECK(totals_of_games("Year,Ann,Ben\n2019,3,5\n2020,6,2\n2021,4,4\n2022,0,7\n") ==
          std::vector<Numbers>{{3, 5}, {6, 2}, {4, 4}, {0, 7}});
}

TEST_CASE("lines that are called games are rounds, if each has one hand size or one round's bids") {
    check_both_ways("Game,Cards,Ann,Ben,Cy\n1,4,12,0,11\n2,3,0,12,11\n3,2,10,11,0\n4,1,11,10,0\n", the_game);
    check_both_ways("Game,Ann,Ben,Cy\n1,2/2,0/1,1/1\n2,1/0,2/2,1/1\n3,0/0,1/1,0/1\n4,1/1,0/0,1/0\n",
                    the_game);
    const std::string hands =
        "Game,Player,Points\n1,Ann,12\n1,Ben,0\n1,Cy,11\n2,Ann,0\n2,Ben,12\n2,Cy,11\n3,Ann,10\n3,Ben,11\n3,"
        "Cy,0\n4,Ann,11\n4,Ben,10\n4,Cy,0\n";
    check_asks<sheet_note::PointsOrTotals>(hands);
    CHECK(totals_of_games(hands, {.scores = ScoresAre::points}) == the_game);
    // Here the cards are those of each game's largest hand.
    CHECK(totals_of_games("Game,Cards,Ann,Ben,Cy\n1,7,101,88,74\n2,10,90,130,112\n3,8,120,70,95\n") ==
          std::vector<Numbers>{{101, 88, 74}, {90, 130, 112}, {120, 70, 95}});
}

TEST_CASE("each game may have a line of names and a line of totals") {
    CHECK(totals_of_games("Spiel 1\nAnn,Ben,Cy\n100,123,132\n\nSpiel 2\nAnn,Ben,Cy\n62,105,106\n\nSpiel "
                          "3\nAnn,Ben,Cy\n143,126,128\n") ==
          std::vector<Numbers>{{100, 123, 132}, {62, 105, 106}, {143, 126, 128}});
}

TEST_CASE("low totals beside a hand size are games if their dates differ, and otherwise bring a question") {
    CHECK(totals_of_games("Game,Date,Cards,Ann,Ben,Cy\n1,2024-01-05,7,5,8,4\n2,2024-02-09,7,9,3,6\n3,2024-03-"
                          "01,7,7,7,2\n") == std::vector<Numbers>{{5, 8, 4}, {9, 3, 6}, {7, 7, 2}});
    check_asks<sheet_note::PointsOrTotals>("Game,Cards,Ann,Ben,Cy\n1,7,5,8,4\n2,7,9,3,6\n3,7,7,7,2\n");
}

TEST_CASE("dealers who are named like months label no games") {
    CHECK(totals_of_games(
              "Round,,April,May,June\n1,April,12,0,11\n2,May,0,12,11\n3,June,10,11,0\n4,April,11,10,0\n") ==
          the_game);
}

TEST_CASE("a league's rounds are not joined, although its first game was a short one") {
    const std::string sheet =
        "Round 1\n,Ann,Ben,Cy\nPoints,45,8,52\n\nRound 2\n,Ann,Ben,Cy\nPoints,101,88,74\n\nRound "
        "3\n,Ann,Ben,Cy\nPoints,90,130,112\n";
    check_asks<sheet_note::UnclearGameBreak>(sheet, 7);
    CHECK(totals_of_games(sheet, {.scores = ScoresAre::whole_games}) ==
          std::vector<Numbers>{{45, 8, 52}, {101, 88, 74}, {90, 130, 112}});
}

TEST_CASE("rounds that are called games may each have their time, and run past midnight") {
    CHECK(totals_of_games(
              "Game,Date,Ann,Ben,Cy\n1,2024-01-05 23:40,2/2,0/1,1/1\n2,2024-01-05 "
              "23:48,1/0,2/2,1/1\n3,2024-01-05 23:55,0/0,1/1,0/1\n4,2024-01-06 00:02,1/1,0/0,1/0\n") ==
          the_game);
}

TEST_CASE(
    "rounds that are called games bring a question if their numbers go on from one evening to the next") {
    const std::string sheet =
        "Game,Date,Ann,Ben,Cy\n1,2023-12-25,2/2,0/1,1/1\n2,2023-12-25,1/0,2/2,1/1\n3,2023-12-25,0/0,1/1,0/"
        "1\n4,2023-12-25,1/1,0/0,1/0\n"
        "5,2024-03-31,1/1,0/1,0/0\n6,2024-03-31,2/1,2/2,0/0\n7,2024-03-31,2/2,1/1,0/1\n";
    check_asks<sheet_note::TwoReadings>(sheet);
    CHECK(totals_of_games(sheet, {.layout = read_games(sheet).layout}) ==
          std::vector<Numbers>{{33, 33, 22}, {23, 23, 20}});
}

TEST_CASE("a last player who makes a bid of 0 in every round is a player") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n1,11,0,10\n2,0,12,10\n3,12,0,10\n4,0,13,10\n") ==
          std::vector<Numbers>{{23, 25, 40}});
}

}  // namespace ohhell::test
