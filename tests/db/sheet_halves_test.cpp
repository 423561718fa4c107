// Sheets that have one game in two parts: its rounds in two halves, or its players in two tables.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("each half may have sums of its own, above those of the whole game") {
    const std::string top = "Round,Ann,Ben,Cy\n";
    const std::string first = "1,12,0,11\n2,0,12,11\n3,10,11,0\n";
    const std::string second = "4,11,10,0\n5,0,11,10\n6,12,12,0\n";
    for (const std::string label : {"Subtotal", "Sum", ""}) {
        for (const std::string& between : {std::string(), '\n' + top}) {
            const std::string sheet = top + first + label + ",22,23,22\n" + between + second + label +
                                      ",23,33,10\nTotal,45,56,32\n";
            CAPTURE(sheet);
            CHECK(totals_of_games(sheet) == std::vector<Numbers>{{45, 56, 32}});
        }
    }
}

TEST_CASE("a line below the whole game's totals on the second page does not replace them") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n\nRound,Ann,Ben,"
                          "Cy\n5,11,0,10\n6,0,12,10\n7,12,11,0\nTotal,56,56,42\n,5,5,4\n") ==
          std::vector<Numbers>{{56, 56, 42}});
}

TEST_CASE("parts that have no round numbers are not silently taken for games") {
    const std::string going_up = "1,10,11,0\n2,11,0,10\n3,0,12,10\n4,12,11,0\n";
    const std::string halves =
        cards_and_names + points_by_cards + "1st half,33,33,22\n" + going_up + "2nd half,33,34,20\n";
    CHECK(totals_of_games(halves) == std::vector<Numbers>{{66, 67, 42}});
    check_asks<sheet_note::UnclearGameBreak>(
        replaced(replaced(halves, "1st half", ""), "2nd half", "") + "Total,66,67,42\n", 7);
    check_asks<sheet_note::UnclearGameBreak>(
        cards_and_names +
            "5,12,0,11\n4,0,12,11\n3,10,11,0\nSum,22,23,22\n2,11,0,10\n1,0,11,10\n2,12,11,0\nSum,23,22,20\n3,"
            "11,0,10\n4,0,12,10\n5,12,11,0\nSum,23,23,20\nTotal,68,68,62\n",
        6);
    check_asks<sheet_note::UnclearGameBreak>(cards_and_names +
                                                 "7,3/3,1/2,2/2\n7,1/2,2/2,3/3\n7,1/1,4/4,1/2\n\n7,3/3,1/2,2/"
                                                 "2\n7,3/4,0/0,3/3\n7,2/2,1/1,3/4\nTotal,49,47,50\n",
                                             6);
    check_asks<sheet_note::UnclearGameBreak>(
        "Cards,Ann,Ben,Cy,,Cards,Ann,Ben,Cy\n4,12,0,11,,1,10,11,0\n3,0,12,11,,2,11,0,10\n2,10,11,0,,3,0,12,"
        "10\n1,11,10,0,,4,12,11,0\n"
        ",33,33,22,,,33,34,20\n,,,,,,66,67,42\n");
}

TEST_CASE("two tables side by side are one game if their tricks fill the hands together") {
    CHECK(totals_of_games(",,Ann,,Ben,,,,,Cy,,Dee,\nRound,Cards,Bid,Won,Bid,Won,,Round,Cards,Bid,Won,Bid,"
                          "Won\n1,6,3,3,0,1,,1,6,1,1,1,1\n"
                          "2,5,1,0,2,1,,2,5,3,3,1,1\n3,4,2,2,0,1,,3,4,0,1,1,0\n4,3,1,1,0,0,,4,3,1,1,0,1\n") ==
          std::vector<Numbers>{{36, 10, 35, 22}});
}

TEST_CASE("two tables whose bids or tricks fill the hands only together may be one game") {
    const std::string bids =
        "Cards,Ann,,Ben,\n,Bid,Pts,Bid,Pts\n5,2,12,0,0\n4,1,0,2,12\n3,0,10,1,11\n2,1,11,0,10\n1,0,10,0,10\n\n"
        "Cards,Cy,,Dee,\n,Bid,Pts,Bid,Pts\n5,1,11,1,11\n4,1,11,1,11\n3,0,0,1,11\n2,1,0,1,11\n1,1,11,1,0\n";
    check_asks<sheet_note::UnclearGameBreak>(bids, 11);
    Layout layout = read_games(bids).layout.value();
    layout.tables.front().marks[10] = LineMark::entry;
    CHECK(totals_of_games(bids, {.layout = layout}) == std::vector<Numbers>{{43, 43, 33, 44}});

    const std::string tricks =
        "Round,Ann,Ben\n1,3/3,0/1\n2,1/0,2/1\n3,2/2,0/1\n4,1/1,0/0\n\n"
        "Round,Cy,Dee\n1,1/1,1/1\n2,3/3,1/1\n3,0/1,1/0\n4,1/1,0/1\n";
    check_asks<sheet_note::UnclearGameBreak>(tricks, 8);
    layout = read_games(tricks).layout.value();
    layout.tables.front().marks[7] = LineMark::entry;
    const Game game = game_in(tricks, {.layout = layout});
    CHECK(totals_in(game) == Numbers{36, 10, 35, 22});
    CHECK(game.rounds.size() == 4);
}

}  // namespace
}  // namespace ohhell::test
