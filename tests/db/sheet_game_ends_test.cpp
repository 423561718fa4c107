// Where a game ends, in sheets that do not number their rounds or label their sums.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("running totals that come again after rounds of zeros are the final totals") {
    check_both_ways(",Max,Ben,Cy\n,20,0,20\n,40,21,20\n,40,21,20\n,40,44,20\n,0,0,0\n,0,0,0\n,40,44,20\n",
                    {{40, 44, 20}});
    check_both_ways(
        "Oh Hell at the lake,,,,,Subtotal,,,,,,Came\n,,Ann,0,20,20,42,42,0,0,42,1\n"
        ",,Ben,0,0,0,20,40,0,0,40,2\n,,Cy,0,0,0,0,21,0,0,21,3\n",
        {{42, 40, 21}});
}

TEST_CASE("a game begins where the points and the running totals are the same") {
    check_both_ways(
        ",Ann,,Ben,,Cy\n,Points,Total,Points,Total,Points,Total\n,10,10,-2,-2,12,12\n"
        ",-2,8,12,10,-2,10\n,-2,6,-2,8,-2,8\n,-2,4,-2,6,10,18\n,,4,,6,,18\n,12,12,-2,-2,10,10\n"
        ",10,22,-2,-4,10,20\n,10,32,14,10,-2,18\n,14,46,10,20,-2,16\n,,46,,20,,16\n",
        {{4, 6, 18}, {46, 20, 16}});
    check_both_ways(
        ",Tag,,Ben,,Cy\n,Points,Total,Points,Total,Points,Total\n,-10,-10,20,20,40,40\n"
        ",-10,-20,-10,10,-10,30\nSubtotal,,-20,,10,,30\n,-10,-30,-10,0,-10,20\n"
        ",20,-10,-10,-10,20,40\n,30,20,-10,-20,20,60\n\n,Tag,,Ben,,Cy\n"
        ",Points,Total,Points,Total,Points,Total\n,30,30,-10,-10,50,50\n,20,50,-20,-30,60,110\n"
        "Subtotal,,50,,-30,,110\n,30,80,-10,-40,20,130\n,30,110,-10,-50,-20,110\n"
        ",30,140,-10,-60,20,130\n",
        {{20, -20, 60}, {140, -60, 130}});
}

TEST_CASE("a game may begin with a round that everybody misses") {
    check_both_ways(
        "Cards,Ann,,Ben,,Cy\n,Bid,Points,Bid,Points,Bid,Points\n5,0,10,3,13,1,0\n4,1,11,0,0,2,12\n"
        "3,1,0,0,10,3,0\n2,1,11,0,0,0,10\n1,0,0,1,0,1,0\n5,0,0,3,0,1,0\n4,0,0,2,12,0,0\n"
        "3,2,12,0,10,0,0\n2,1,11,0,10,2,0\n1,1,11,1,0,0,10\n",
        {{32, 23, 22}, {34, 32, 10}});
}

TEST_CASE("a game may begin after a gap, and after rounds that nobody played") {
    check_both_ways(
        "Ann,,,Ben,,,Cy\n1,1,11,2,2,12,1,2,0\n4,3,0,0,0,10,1,1,11\n0,0,10,2,3,0,2,0,0\n"
        "1,1,11,2,1,0,0,0,10\n1,1,11,1,0,0,0,0,10\n0,0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0,0\n\n"
        "2,1,0,1,1,11,4,3,0\n0,0,10,3,3,13,3,1,0\n3,2,0,0,0,10,2,1,0\n2,0,0,2,2,12,2,0,0\n"
        "0,0,10,1,0,0,1,1,11\n0,0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0,0\n",
        {{43, 22, 31}, {20, 46, 11}});
}

TEST_CASE("a round is not taken for sums if its running totals follow from its points") {
    check_both_ways(
        ",Dia,,Ben\n,Points,Total,Points,Total\n,-10,-10,60,60\n,40,30,-10,50\nSubtotal,,30,,50\n"
        ",-10,20,40,90\n,30,50,-10,80\nPosition,,2,,1\n\n,-10,-10,40,40\n,30,20,-10,30\n"
        "Subtotal,,20,,30\n,-10,10,20,50\n,-10,0,20,70\nPosition,,2,,1\n",
        {{50, 80}, {0, 70}});
}

TEST_CASE("a round is not taken for ranks if it has bids and tricks") {
    check_both_ways(
        "Oh Hell at the lake,,,,,,Subtotal,,,,,,,,,,Subtotal\n"
        ",,Ann,Bid,2,3,,3,2,0,0,0,Ann,Bid,2,2,,3,1,1,0,0\n,,,Won,2,3,,1,1,1,0,0,,Won,1,2,,3,1,0,0,0\n"
        ",,,Score,12,13,25,1,1,1,0,0,,Score,1,12,13,13,11,0,0,0\n"
        ",,Ben,Bid,2,2,,1,1,0,0,0,Ben,Bid,4,3,,1,0,1,0,0\n,,,Won,3,1,,2,1,0,0,0,,Won,4,2,,0,1,1,0,0\n"
        ",,,Score,3,1,4,2,11,10,0,0,,Score,14,2,16,0,1,11,0,0\n",
        {{28, 27}, {37, 28}});
}

TEST_CASE("a line of sums has the same kind of sum for everybody") {
    // In the second game, Ann's first tricks are the sum of her last two bids.
    check_both_ways(
        ",,,Subtotal,,,,,,Subtotal\nAnn,1/0,2/1,0,2/2,1/0,,2/3,0/0,10,1/2,1/1\n"
        "Ben,4/4,3/2,14,2/0,1/1,,1/1,2/3,11,0/0,1/0\n",
        {{12, 25}, {21, 21}});
}

TEST_CASE("a later total joins two games only if it adds up for every player") {
    check_both_ways(
        ",Ann,,Ben,,Game\n,Bid,Points,Bid,Points,Bid,Points\n,1,-5,1,-5,1,15\n,1,-5,1,-5,2,20\n"
        ",1,-5,3,-5,1,15\n,1,15,1,15,1,-5\n,0,0,0,0,0,0\n,0,0,0,0,0,0\nTotal,,0,,0,,45\n\n"
        ",1,-5,0,10,1,15\n,2,20,1,-5,0,10\n,2,-10,3,-5,1,15\n,2,20,0,-5,1,15\n,0,0,0,0,0,0\n"
        ",0,0,0,0,0,0\nTotal,,25,,-5,,55\n",
        {{0, 0, 45}, {25, -5, 55}});
    check_both_ways(
        ",Ann,Ben\n,-20,-10\n,40,-10\nSubtotal,20,-20\n,-20,-10\n,20,-10\n,30,-10\n,50,-50\n"
        "Came,1,2\n,-10,50\n,50,-10\nSubtotal,40,40\n,-10,40\n,-10,30\n,-10,20\n,10,130\nCame,2,1\n",
        {{50, -50}, {10, 130}});
}

TEST_CASE("ranks with a label that we do not know are not the first line of a round") {
    check_both_ways(
        ",Dia,Ben\n,1,5\n,11,0\n,3,2\n,13,0\n,3,2\n,13,0\n,2,1\n,12,0\n,0,0\n,0,10\n,0,1\n,10,0\n"
        ",1,1\n,11,0\n,1,2\n,11,0\n,3,3\n,0,13\nScore,81,23\nCame,1,2\n,3,1\n,13,0\n,2,1\n,12,0\n"
        ",0,2\n,0,12\n,0,1\n,10,0\n,1,1\n,0,11\n,1,0\n,11,0\n,0,2\n,0,12\n,4,1\n,14,0\n,1,2\n,0,0\n"
        "Score,60,35\nCame,1,2\n",
        {{81, 23}, {60, 35}});
    check_both_ways(
        ",,,,,,,,,,,Result,Came,,,,,,,,,,,Result,Came\n"
        "Ann,50,50,-10,40,40,80,30,110,20,130,130,1,40,40,40,80,-10,70,30,100,30,130,130,1\n"
        "Ben,-10,-10,50,40,-20,20,-10,10,-10,0,0,2,-10,-10,-10,-20,30,10,-10,0,-10,-10,-10,2\n",
        {{130, 0}, {130, -10}});
}

TEST_CASE("running totals that may start again, or may go on, bring a question") {
    // After the same totals twice.
    check_asks<sheet_note::UnclearGameBreak>(
        ",Nota,Ben\n,-5,15\n,-10,25\n,-15,45\n,-20,60\n,-10,55\n,-10,55\n,-5,25\n,-10,15\n,5,10\n"
        ",0,25\n,-5,40\n,-5,40\n",
        8);
    // After rounds of zeros.
    check_asks<sheet_note::UnclearGameBreak>(
        ",Ann,Mano\n4,-2,14\n3,-4,10\n2,-6,20\n1,4,18\n2,0,0\n3,0,0\n4,-2,14\n3,12,12\n2,10,24\n"
        "1,8,34\n2,0,0\n3,0,0\n",
        8);
    // After the names again.
    check_asks<sheet_note::UnclearGameBreak>(
        ",Ann,Ben\nScore,-10,40\nScore,-20,30\nScore,-30,70\nScore,-10,60\nPosition,2,1\n,Ann,Ben\n"
        "Score,-10,50\nScore,40,40\nScore,70,30\nScore,90,20\nPosition,1,2\n",
        8);
}

TEST_CASE("a line that may be sums, ranks or a round brings a question") {
    // The third round adds up the first two.
    check_asks<sheet_note::UnclearLine>(
        ",,,,,,,,Rank,,,,,,,,,,Rank\nAnn,-5,-5,-10,-5,-5,10,-5,2,,Ann,10,10,20,10,-5,-5,-5,1\n"
        "Bet,10,10,20,15,15,-5,15,1,,Bet,-5,-5,-5,-5,15,15,15,2\n",
        4);
    // In the last round, Ann has her sum since the subtotal and the others have theirs for the game.
    check_asks<sheet_note::UnclearLine>(
        ",Ann,Ben,Mano\n,-10,-10,-10\n,20,30,-10\nSubtotal,10,20,-20\n,-10,40,30\n,-10,50,20\n"
        "Came,3,1,2\n\n,-10,20,30\n,30,20,-10\nSubtotal,20,40,20\n,-10,-20,20\n,-10,20,40\n"
        "Came,3,2,1\n",
        13);
    // 20 and 21 may be the sums of the lines above them.
    check_asks<sheet_note::UnclearLine>(
        ",Ann,Ben\n,0,0\n,0,0\n,0,21\n,20,0\n,0,0\n,0,0\n,20,21\n,0,22\n,22,0\n,0,21\n,20,0\n,0,0\n,0,0\n,42,"
        "43\n",
        8);
    // The points 1 and 2 come after a subtotal.
    check_asks<sheet_note::UnclearLine>(
        ",Ann,Ben\nScore,11,0\nScore,2,10\nSubtotal,13,10\nScore,0,13\nScore,12,2\n\n,Ann,Ben\n"
        "Score,0,11\nScore,12,0\nSubtotal,12,11\nScore,1,2\nScore,2,12\n",
        12);
    // Both running totals may have come to 0 in round 5.
    check_asks<sheet_note::UnclearLine>(
        "Round,1,2,Subtotal,3,4,5,6,7,Rank\nCards,5,4,,3,2,1,2,3\nTag,20,16,16,8,4,0,0,0,1\n"
        "Ben,-4,-8,-8,-12,-16,0,0,0,1\n",
        7);
}

const std::string first_five = "12,0,11\n0,12,12\n10,0,11\n11,11,0\n10,0,10\n";
const std::string second_five = "0,11,0\n10,11,11\n11,0,0\n0,12,11\n13,11,0\n";

TEST_CASE("a caption between rounds with no numbers may begin another game") {
    check_asks<sheet_note::UnclearGameBreak>("Ann,Ben,Cy\n" + first_five + "Rematch\n" + second_five, 8);
}

TEST_CASE("sums with no label are a subtotal if a later line adds up all the rounds") {
    check_both_ways("Ann,Ben,Cy\n" + first_five + "43,23,44\n" + second_five + "77,68,66\n", {{77, 68, 66}});
}

TEST_CASE("sums with no label above the rounds are not added to them") {
    check_both_ways("Ann,Ben,Cy\n43,23,44\n" + first_five, {{43, 23, 44}});
    // A first round can be the sum of some later ones by chance.
    check_asks<sheet_note::UnclearLine>("Ann,Ben\n-5,40\n-5,-5\n-5,15\n-5,25\n-5,-5\n25,-10\n-5,10\n-5,10\n",
                                        2);
    check_asks<sheet_note::UnclearLine>("Ann,Ben,Cy\n43,23,54\n" + first_five, 2);
}

TEST_CASE("running totals that are copied wrongly below a game are not another round") {
    CHECK(totals_of_games("Ann,,Ben,,Cy,\nPts,Total,Pts,Total,Pts,Total\n12,12,0,0,11,11\n0,12,12,12,12,"
                          "23\n10,22,0,12,11,34\n"
                          "11,33,11,23,0,34\n,33,,23,,44\n") == std::vector<Numbers>{{33, 23, 34}});
    check_asks<sheet_note::UnclearLine>(
        "Ann,Ben,Cy\n20,-10,30\n60,10,20\n80,30,40\n60,10,60\n80,40,80\n80,40,82\n", 7);
}

TEST_CASE("a last round that is numbered 1 may be a slip of the pen") {
    check_asks<sheet_note::UnclearGameBreak>(
        "Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,12\n3,10,0,11\n4,11,11,0\n1,10,0,10\n", 6);
}

TEST_CASE("hand sizes that start again begin a game, even if the first of them is not written") {
    CHECK(totals_of_games(cards_and_names + pairs_by_cards.substr(1) + pairs_by_cards) ==
          std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
}

TEST_CASE("a game goes on through a round after which every running total is 0") {
    check_both_ways(
        "Ann,,Ben,\nPoints,Total,Points,Total\n10,10,-10,-10\n-10,0,10,0\n10,10,-10,-10\n10,20,10,0\n"
        "20,40,10,10\n-10,30,20,30\n",
        {{30, 30}});
}

TEST_CASE("a last line is not taken for sums if one of them would be far too wrong for a slip") {
    check_asks<sheet_note::UnclearLine>("Ann,Ben,Cy\n10,0,10\n0,20,10\n20,0,0\n10,20,0\n0,10,20\n40,0,40\n",
                                        7);
}

TEST_CASE("a last line in which one running total changes as no hand has may be a wrong copy") {
    const std::string game = "Ann,Ben,Cy\n12,0,11\n12,12,23\n22,12,34\n33,23,34\n43,23,44\n";
    for (const char* copy : {"43,23,45\n", "43,22,44\n", "43,73,44\n"})
        check_asks<sheet_note::UnclearLine>(game + copy, 7);
    check_both_ways(game + "43,34,44\n", {{43, 34, 44}});
}

TEST_CASE("bare totals between games whose figures share cells are not taken for bids") {
    const std::string game =
        "2/2=12,0/1=0,1/1=11\n1/0=12,2/2=12,1/1=22\n0/0=22,1/1=23,0/1=22\n1/1=33,0/0=33,1/0=22\n";
    check_both_ways("Ann,Ben,Cy\n" + game + "33,33,22\n" + game, {{33, 33, 22}, {33, 33, 22}});
    for (const char* line : {"35,33,22\n", "33,,\n"})
        check_asks<sheet_note::UnclearLine>("Ann,Ben,Cy\n" + game + line + game, 6);
}

TEST_CASE("hands that go down, and then up below the same headings, are one game or two as their sums say") {
    const std::string halves = cards_and_names + points_by_cards + "\n" + cards_and_names +
                               "1,0,11,0\n2,10,11,11\n3,11,0,0\n4,0,12,11\n";
    check_both_ways(halves + "Total,54,67,44\n", {{54, 67, 44}});
    check_both_ways(halves + "Total,21,34,22\n", {{33, 33, 22}, {21, 34, 22}});
    check_both_ways(halves + "Total,,34,\n", {{33, 33, 22}, {21, 34, 22}});
    check_asks<sheet_note::UnclearGameBreak>(halves, 8);
    check_asks<sheet_note::UnclearGameBreak>(halves + "Total,54,34,30\n", 8);
}

TEST_CASE("hands that go down, and then up below another game's title, are two games") {
    const auto titled = [](const std::string& first, const std::string& second) {
        return first + "\n" + cards_and_names + points_by_cards + "\n" + second + "\n" + cards_and_names +
               "1,0,11,0\n2,10,11,11\n3,11,0,0\n4,0,12,11\n";
    };
    const std::vector<Numbers> games{{33, 33, 22}, {21, 34, 22}};
    CHECK(totals_of_games(titled("Game 1", "Game 2")) == games);
    CHECK(totals_of_games(titled("5 January 2026", "9 February 2026")) == games);
    check_asks<sheet_note::UnclearGameBreak>(titled("5 January 2026", "5 January 2026"), 10);
    check_asks<sheet_note::UnclearGameBreak>(titled("Game 1", "Game 2") + "Overall,54,67,44\n", 10);
}

TEST_CASE("a game goes on in a table beside the first if the round numbers do") {
    const std::string headings = "Round,Ann,Ben,Cy,,Round,Ann,Ben,Cy\n";
    check_both_ways(
        headings + "1,12,0,11,,5,0,11,0\n2,0,12,11,,6,10,11,11\n3,10,11,0,,7,11,0,0\n4,11,10,0,,8,0,12,11\n",
        {{54, 67, 44}});
    check_both_ways(
        headings +
            "1,12,0,11,,5,33,44,22\n2,12,12,22,,6,43,55,33\n3,22,23,22,,7,54,55,33\n4,33,33,22,,8,54,67,44\n",
        {{54, 67, 44}});
}

TEST_CASE("two halves are not joined if one has points and the other running totals") {
    const std::string headings = "Round,Ann,Ben,Cy,,Round,Ann,Ben,Cy\n";
    check_asks<sheet_note::TwoReadings>(
        headings +
        "1,12,0,11,,5,0,11,0\n2,12,12,22,,6,10,11,11\n3,22,23,22,,7,11,0,0\n4,33,33,22,,8,0,12,11\n");
    check_asks<sheet_note::TwoReadings>(
        headings +
        "1,12,0,11,,5,33,44,22\n2,0,12,11,,6,43,55,33\n3,10,11,0,,7,54,55,33\n4,11,10,0,,8,54,67,44\n");
}

TEST_CASE("the user says whether a game goes on in a table beside it, if only the hand sizes suggest so") {
    const std::string sheet =
        "Cards,Ann,Ben,Cy,,Cards,Ann,Ben,Cy\n4,12,0,11,,1,0,11,0\n3,0,12,11,,2,10,11,11\n"
        "2,10,11,0,,3,11,0,0\n1,11,10,0,,4,0,12,11\n";
    check_asks<sheet_note::UnclearGameBreak>(sheet, 2);
    Layout layout = read_games(sheet).layout.value();
    layout.tables.at(1).marks[1] = LineMark::entry;
    CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{54, 67, 44}});
    layout.tables.at(1).marks[1] = LineMark::new_game;
    CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{33, 33, 22}, {21, 34, 22}});
}

TEST_CASE("a gap where the hand sizes go on is not enough to begin a game, however low the totals are") {
    check_asks<sheet_note::UnclearGameBreak>(
        "Cards,Ann,Ben,Cy\n7,-10,20,-20\n6,20,10,40\n5,10,-10,30\n4,0,-20,10\n\n3,40,0,0\n2,20,30,-10\n1,40,"
        "60,-20\n",
        7);
}

TEST_CASE("one player's score above the first round brings a question") {
    check_asks<sheet_note::UnclearLine>(
        "Round,,Ann,Ben\nStart,Bid,,\n,Score,,20\n1,Bid,2,1\n,Score,12,0\n2,Bid,1,2\n,Score,0,12\n"
        "3,Bid,0,1\n,Score,10,11\n4,Bid,1,0\n,Score,11,10\n",
        3);
}

TEST_CASE("running totals that come after two rounds of zeros may be another game's") {
    check_asks<sheet_note::UnclearGameBreak>(
        "Cards,Ann,,Ben,,Cy,\n,Bid,Total,Bid,Total,Bid,Total\n4,1,9,0,-3,0,7\n3,0,6,2,-6,2,4\n2,2,2,2,-9,0,"
        "1\n1,0,9,0,-2,1,10\n"
        "2,0,0,0,0,0,0\n3,0,0,0,0,0,0\n4,3,25,1,-3,1,9\n3,0,32,0,-6,3,5\n2,0,39,1,-9,2,20\n1,0,46,1,0,0,27\n",
        9);
}

TEST_CASE("a round 0 gives a head start") {
    check_both_ways("Round,Ann,Ben,Cy\n0,0,20,0\n1,12,0,11\n2,0,12,11\n3,10,11,0\n4,11,10,0\n",
                    {{33, 53, 22}});
}

TEST_CASE("the standings below a game are not its rounds") {
    check_asks<sheet_note::NotANumber>("Round,Ann,Ben\n1,12,0\n2,0,12\n3,10,Ann\n4,11,10\n5,0,11\n", 4);
    CHECK(totals_of_games(cards_and_names + points_by_cards + "\nStandings\n1,Ann,33\n1,Ben,33\n3,Cy,22\n") ==
          the_game);
}

TEST_CASE("a year beside the sums of that year's games is no game") {
    check_both_ways(
        "Date,Ann,Ben\n2020-12-20,55,44\n2020-12-21,43,56\n2020,98,100\n2023-12-20,20,37\n"
        "2023-12-21,31,33\n2023,51,70\n",
        {{55, 44}, {43, 56}, {20, 37}, {31, 33}});
}

TEST_CASE("a penalty is added to a running total, and does not replace it") {
    const std::string sheet = cards_and_names + totals_by_cards + "Penalty,,-5\n";
    Layout layout = read_games(sheet).layout.value();
    layout.tables.at(0).marks[5] = LineMark::adjustment;
    CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{33, 28, 22}});
}

TEST_CASE("a game goes on below headings that name its players in another order") {
    CHECK(totals_of_games(cards_and_names + totals_by_cards +
                          "\nCards,Cy,Ann,Ben\n2,33,43,44\n3,33,54,44\n4,44,54,56\n") ==
          std::vector<Numbers>{{54, 56, 44}});
}

TEST_CASE("a game whose rounds run across goes on in a block below") {
    CHECK(totals_of_games("Round,,1,2,3\nAnn,Bid,2,1,0\n,Points,12,0,10\nBen,Bid,1,2,1\n,Points,0,12,11\n\n"
                          "Round,,4,5\nAnn,Bid,1,0\n,Points,11,10\nBen,Bid,0,0\n,Points,10,0\n") ==
          std::vector<Numbers>{{43, 33}});
}

TEST_CASE("hand sizes that jump and set off again may begin another game") {
    const std::string down_and_up = "3,2/2,0/1\n2,1/1,0/1\n1,1/1,1/0\n2,0/0,1/2\n3,1/1,1/2\n";
    check_asks<sheet_note::UnclearGameBreak>(
        "Cards,Ann,Ben\n" + down_and_up + "1,1/1,1/0\n2,1/1,0/1\n3,2/2,0/1\n", 7);
    check_asks<sheet_note::UnclearGameBreak>(
        "Cards,Ann,Ben\n" + down_and_up + "7,3/3,3/4\n6,2/2,2/4\n5,2/2,2/3\n", 7);
    // One round was left out.
    CHECK(totals_of_games("Cards,Ann,Ben\n7,3/3,3/4\n6,2/2,2/4\n5,2/2,2/3\n3,2/2,0/1\n2,1/1,0/1\n") ==
          std::vector<Numbers>{{60, 0}});
}

}  // namespace
}  // namespace ohhell::test
