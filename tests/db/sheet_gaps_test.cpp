#include "tests/db/paper_game.hpp"

// Sheets with empty cells, dashes and columns that nobody used.

namespace ohhell::test {
namespace {

const std::string headings = ",Ann,,,Ben,,,Cy,,\nCards,Bid,Won,Points,Bid,Won,Points,Bid,Won,Points\n";
const std::string four_cards = "4,2,2,12,0,1,0,1,1,11\n";
const std::string three_cards = "3,1,0,0,2,2,12,1,1,11\n";
const std::string two_cards = "2,0,0,10,1,1,11,0,1,0\n";
const std::string one_card = "1,1,1,11,0,0,10,1,0,0\n";

TEST_CASE("tricks that are not written are those that are left over, if the hand has its points") {
    for (const char* round : {"3,1,,0,2,2,12,1,1,11\n", "3,1,0,0,2,,12,1,1,11\n"}) {
        const std::string sheet = headings + four_cards + round + two_cards + one_card;
        check_both_ways(sheet, the_game);
        CHECK(such<sheet_note::BlanksFilled>(notes_on(sheet)).size() == 1);
    }
}

TEST_CASE("a dash may stand for 0, and somebody who scores has not sat out") {
    check_both_ways(headings +
                        "4,2,2,12,-,1,-,1,1,11\n3,1,-,-,2,2,12,1,1,11\n2,-,-,10,1,1,11,-,1,-\n"
                        "1,1,1,11,-,-,10,1,-,-\n",
                    the_game);
}

TEST_CASE("with no points, a dash stands for 0 if the game never has a 0 in its place") {
    const std::string names = ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n";
    const std::string all_dashes = names + "4,2,2,-,1,1,1\n3,1,-,2,2,1,1\n2,-,-,1,1,-,1\n1,1,1,-,-,1,-\n";
    check_both_ways(all_dashes, the_game);
    CHECK(such<sheet_note::DashesAsZero>(notes_on(all_dashes)).size() == 1);
    // Here bids of 0 are written, so Ann sat out the third round.
    check_both_ways(names + "4,2,2,0,1,1,1\n3,1,-,2,2,1,1\n2,-,-,1,1,0,1\n1,1,1,0,-,1,-\n", {{23, 33, 22}});
    // The last round's tricks have not been counted.
    check_both_ways(names + "4,2,2,0,1,1,1\n3,1,-,2,2,1,1\n2,0,-,1,1,0,1\n1,1,-,0,-,1,-\n", {{22, 23, 22}});
}

TEST_CASE("with no points, the bids alone may have dashes or empty cells for 0") {
    const std::string names = ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n";
    const std::string bids = "4,2,2,-,1,1,1\n3,1,0,2,2,1,1\n2,-,0,1,1,-,1\n1,1,1,-,0,1,0\n";
    check_both_ways(names + bids, the_game);
    check_both_ways(names + replaced(bids, "-", ""), the_game);
    CHECK(totals_of_games("round,cards,player,bid,tricks\n1,2,Ann,2,2\n1,2,Ben,1,-\n2,1,Ann,-,1\n"
                          "2,1,Ben,-,-\n") == std::vector<Numbers>{{12, 10}});
}

TEST_CASE("a game with empty cells in several rounds is not taken for one that was broken off") {
    check_asks<sheet_note::EmptyCell>(
        "round,cards,player,bid,tricks\n1,2,Ann,2,2\n1,2,Ben,1,\n2,1,Ann,1,\n2,1,Ben,1,1\n", 3);
}

TEST_CASE("a slip in the first of a round's two rows does not add bids to points, or lose a round") {
    const std::string sheet =
        "Cards,,Ann,Ben,Cy\n4,Bid,2,0,1\n4,Score,12,0,11\n3,Bid,1,2,1\n3,Score,0,12,11\n"
        "2,Bid,0,1,0\n2,Score,10,11,0\n1,Bid,1,0,1\n1,Score,11,10,0\n";
    check_both_ways(replaced(sheet, "4,Bid", "4,Bid."), the_game);
    check_both_ways(replaced(sheet, "4,Bid", "4,Bdi"), the_game);
    check_asks<sheet_note::UnclearLine>(replaced(sheet, "4,Score", "\n4,Score"), 4);
}

TEST_CASE("dashes mean the same on each page of a game") {
    const std::string names = ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n";
    const std::string sheet = names + "4,2,2,-,1,1,1\n3,1,-,2,2,1,1\n" + names + "2,-,-,1,1,2,1\n";
    CHECK(totals_of_games(sheet) == std::vector<Numbers>{{22, 23, 22}});
    CHECK(such<sheet_note::DashesAsZero>(notes_on(sheet)).size() == 1);
}

TEST_CASE("dashes do not score for somebody who is not at the table") {
    const std::string names = ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n";
    CHECK(totals_of_games(names + "2,2,2,1,-,-,-\n1,1,1,1,-,-,-\n") == std::vector<Numbers>{{23, 0}});
    // No dash stands beside tricks, to show that it is a bid of 0.
    check_asks<sheet_note::UnclearDashes>(names + "4,2,2,2,1,1,1\n3,2,2,1,1,1,-\n2,1,1,2,1,-,-\n", 5);
    check_asks<sheet_note::UnclearDashes>(names + "4,2,2,,1,1,1\n3,1,-,2,2,1,1\n2,,-,1,1,,1\n", 5);
    // One such hand has been put right, which says nothing about the other.
    check_asks<sheet_note::UnclearDashes>(
        names + "4,2,2,2,1,1,1\n3,2,2,1,1,1,-\n2,1,1,2,1,0,0\n1,1,1,1,-,-,-\n", 6);
    // Cy may have left, or have taken none of 13 tricks.
    check_asks<sheet_note::UnclearDashes>(names + "5,2,2,-,1,2,2\n6,3,3,2,3,-,-\n7,4,4,2,3,-,-\n", 4);
}

TEST_CASE("a dash in a last round that is half counted only holds a place") {
    CHECK(totals_of_games(",Ann,,Ben,\nRound,Bid,Won,Bid,Won\n1,2,2,1,3\n2,1,1,2,3\n3,1,1,1,-\n") ==
          std::vector<Numbers>{{23, 0}});
    // Here the tricks add up to the next hand size.
    CHECK(totals_of_games(",Ann,,Ben,\nRound,Bid,Won,Bid,Won\n1,2,2,1,3\n2,1,1,2,3\n3,3,3,1,-\n") ==
          std::vector<Numbers>{{36, 0}});
}

TEST_CASE("a round with dashes is not dropped below headings that come again in part") {
    check_asks<sheet_note::UnclearLine>(
        ",Ann,,Ben,,Cy,\nCards,Bid,Won,Bid,Won,Bid,Won\n3,1,-,2,2,1,1\n2,-,-,1,1,-,1\n1,1,1,-,-,1,-\n"
        "Cards,Bid,Won,Bid,Won,Bid,Won\n2,-,-,1,1,-,1\n",
        7);
}

TEST_CASE("a form's points for a round that nobody has played do not count, whatever the scoring") {
    check_both_ways(
        ",Ann,,,Ben,,\nCards,Bid,Won,Points,Bid,Won,Points\n4,2,2,17,0,2,-3\n3,1,0,-1,3,3,19\n"
        "2,0,0,7,1,2,-5\n1,,,7,,,7\n",
        {{23, 11}});
}

TEST_CASE("somebody whose running total stands still, with no bid or tricks, sat out") {
    const std::string sheet =
        ",Ann,,,Ben,,,Cy,,\nCards,Bid,Won,Total,Bid,Won,Total,Bid,Won,Total\n4,2,2,12,0,1,0,1,1,11\n"
        "3,,,12,2,2,12,1,1,22\n2,0,0,22,1,1,23,0,1,22\n1,1,1,33,0,0,33,1,0,22\n";
    check_both_ways(sheet, the_game);
    CHECK(such<sheet_note::SatOut>(notes_on(sheet)).size() == 1);
}

TEST_CASE("a round's points are not lost for want of a bid or tricks") {
    using sheet_note::PointsWithoutPlay;
    check_asks<PointsWithoutPlay>(headings + four_cards + "3,,,0,,,12,,,11\n" + two_cards + one_card, 4);
    check_asks<PointsWithoutPlay>(headings + four_cards + three_cards + two_cards + "1,1,,11,0,,10,1,,0\n",
                                  6);
    check_asks<PointsWithoutPlay>(headings + four_cards + "3,1,0,0,,2,12,1,1,11\n" + two_cards + one_card, 4);
}

TEST_CASE("points that a form's formulas give to a round before it is played do not count") {
    const std::string played = headings + four_cards + three_cards + two_cards;
    for (const char* round : {"1,1,,0,0,,10,1,,0\n", "1,,,10,,,10,,,10\n", "1,1,1,11,0,,0,0,,0\n"})
        CHECK(totals_of_games(played + round) == std::vector<Numbers>{{22, 23, 22}});
}

TEST_CASE("a last round with no tricks was played, if its points are not those of taking no trick") {
    // A miss costs 2 for each trick too many or too few.
    const std::string played = headings +
                               "6,2,2,12,1,3,-4,1,1,11\n5,1,0,-2,2,2,12,0,3,-6\n4,0,0,10,1,1,11,2,3,-2\n"
                               "3,1,1,11,0,0,10,3,2,-2\n";
    check_asks<sheet_note::PointsWithoutPlay>(played + "2,2,,-2,2,,-2,1,,-2\n", 7);
    CHECK(totals_of_games(played + "2,2,,-4,2,,-4,1,,-2\n") == std::vector<Numbers>{{31, 29, 1}});
}

TEST_CASE("a figure in a column that is not read may explain a hand's points, so they stand") {
    CHECK(totals_of_games(",Ann,,,,Ben,,,\nCards,Bid,Won,Fine,Points,Bid,Won,Fine,Points\n4,2,2,,12,1,2,,0\n"
                          "3,1,0,5,-5,3,3,,13\n2,1,1,,11,0,1,,0\n1,1,1,,11,1,0,,0\n") ==
          std::vector<Numbers>{{29, 13}});
}

TEST_CASE("a form's spare seats are no players") {
    check_both_ways("Cards,Ann,Ben,Player 3\n4,12,0,0\n3,0,12,0\n2,10,11,0\n1,11,10,0\n", {{33, 33}});
    check_both_ways("Cards,Player 1,Player 2,Player 3\n4,12,0,0\n3,0,12,0\n2,10,11,0\n1,11,10,0\n",
                    {{33, 33, 0}});
    std::string long_game = "Round,Ann,Ben,Cy\n";
    for (int round = 1; round <= 10; ++round)
        long_game += std::to_string(round) + (round % 3 == 0 ? ",0,12,0\n" : ",11,0,0\n");
    check_asks<sheet_note::UnclearColumn>(long_game);
}

TEST_CASE("a seat with no bids and only zeros is no player, and one with scores but no bids may be a team") {
    const auto with = [](const Strings& scores) {
        return "Cards,Ann,,Ben,,Us,\n,Bid,Points,Bid,Points,Bid,Points\n4,2,12,0,0,," + scores[0] +
               "\n3,1,0,2,12,," + scores[1] + "\n2,0,10,1,11,," + scores[2] + "\n1,1,11,0,10,," + scores[3] +
               "\n";
    };
    check_both_ways(with({"0", "0", "0", "0"}), {{33, 33}});
    check_asks<sheet_note::UnclearColumn>(with({"12", "12", "21", "21"}));
    check_asks<sheet_note::UnclearColumn>(
        "Cards,Ann,Ben,Cy,Dee,Reds,Blues\n4,12,0,11,10,23,10\n3,0,12,11,0,11,12\n2,10,11,0,11,10,22\n1,11,10,"
        "0,10,11,20\n");
}

TEST_CASE("a last round with no bids may have been played, unless everybody scores alike") {
    const std::string played =
        "Cards,Ann,,Ben,\n,Bid,Points,Bid,Points\n4,2,12,0,0\n3,1,0,2,12\n2,0,10,1,11\n";
    check_asks<sheet_note::UnclearLine>(played + "1,-,10,-,0\n", 6);
    check_both_ways(played + "1,,10,,10\n", {{22, 23}});
    check_both_ways(
        "Cards,Ann,,Ben,\n,Points,Total,Points,Total\n4,12,12,0,0\n3,0,12,12,12\n2,10,22,11,23\n1,10,,10,\n",
        {{22, 23}});
}

TEST_CASE("points count after the last running total that is written") {
    check_both_ways(
        "Cards,Ann,,Ben,\n,Points,Total,Points,Total\n4,12,12,0,0\n3,0,12,12,12\n2,10,22,11,23\n1,11,,10,\n",
        {{33, 33}});
}

TEST_CASE("a bid that is made after the last running total brings a question, if no scoring is known") {
    check_asks<sheet_note::EmptyCell>(
        ",Ann,,,Ben,,\nCards,Bid,Won,Total,Bid,Won,Total\n4,2,2,17,1,2,1\n3,1,0,19,3,3,44\n"
        "2,1,1,24,0,1,51\n1,1,1,,1,0,\n",
        6);
}

TEST_CASE("a running total of 0 may stand for a miss, or for somebody who has left") {
    check_both_ways("Round,Ann,Ben,Cy\n1,12,0,11\n2,12,12,22\n3,22,23,22\n4,33,33,0\n5,43,33,0\n",
                    {{43, 33, 22}});
    check_both_ways(
        "Cards,Ann,,Ben,,Cy,\n,Bid,Total,Bid,Total,Bid,Total\n4,2,12,0,0,1,11\n3,1,0,2,12,1,22\n"
        "2,0,22,1,23,0,0\n1,1,33,0,33,1,0\n",
        the_game);
    // Here a miss costs points.
    check_both_ways(
        "Cards,Ann,,Ben,,Cy,\n,Bid,Total,Bid,Total,Bid,Total\n4,2,40,0,-10,1,30\n3,1,30,2,30,1,60\n"
        "2,0,50,1,60,,0\n1,1,80,0,80,,0\n",
        {{80, 80, 60}});
    check_both_ways("Cards,Ann,Ben,Cy\n4,40,-10,20\n3,70,30,10\n2,90,60,0\n1,120,80,-10\n", {{120, 80, -10}});
    check_asks<sheet_note::PointsOrTotals>(
        "Round,Ann,Ben,Cy\n1,12,-1,11\n2,-1,12,23\n3,22,-1,34\n4,33,23,-1\n5,43,-1,44\n");
}

TEST_CASE("running totals that really come back to 0 or below stand") {
    check_both_ways("Cards,Ann,Ben\n4,-10,-10\n3,20,-20\n2,0,-30\n1,-10,-10\n", {{-10, -10}});
    check_both_ways("Cards,Ann,Ben,Cy\n4,40,-10,20\n3,70,30,40\n2,50,60,20\n1,80,80,0\n", {{80, 80, 0}});
    check_both_ways("Cards,Ann,Ben,Cy\n1,20,-10,20\n2,50,10,40\n3,70,30,50\n4,90,60,0\n", {{90, 60, 0}});
}

TEST_CASE("a missed bid may be written with a minus in place of the running total") {
    const std::string sheet =
        ",Ann,,,Ben,,\nCards,Bid,Won,Total,Bid,Won,Total\n6,4,4,14,3,2,-3\n5,1,2,-1,3,3,13\n4,2,2,26,1,2,-1\n"
        "3,1,1,37,2,2,25\n2,2,1,-2,1,1,36\n1,1,1,48,1,0,-1\n";
    CHECK(totals_of_games(sheet, {.scores = ScoresAre::running_totals}) == std::vector<Numbers>{{48, 36}});
    check_both_ways(
        "Round,Ann,Ben,Cy\n1,12,-1,11\n2,-1,12,22\n3,22,23,32\n4,33,33,43\n5,45,43,53\n6,55,55,-2\n",
        {{55, 55, 53}});
}

TEST_CASE("a kitty that grows does not make running totals of everybody's points") {
    check_asks<sheet_note::PointsOrTotals>(
        "Cards,Ann,Ben,Cy,Dee,Eli,Kitty\n7,50,-20,-10,20,-10,30\n6,20,-10,-10,30,-10,60\n5,30,20,40,-10,40,"
        "70\n4,-10,-10,-20,-10,-10,120\n3,-10,-20,-10,30,40,150\n2,30,20,20,20,30,150\n1,20,20,-10,20,30,"
        "160\n2,20,40,-10,-20,20,180\n3,-10,-10,20,-20,20,210\n4,20,30,30,20,40,210\n5,30,20,-10,-10,20,"
        "230\n6,20,-10,50,30,30,240\n");
}

TEST_CASE("a bonus or a penalty is not dropped because its heading has a name too") {
    const std::string rounds = "1,12,5,0,0\n2,0,0,12,5\n3,10,5,11,5\n4,11,10,10,10\n";
    check_asks<sheet_note::UnclearExtra>("Round,Ann points,Ann bonus,Ben points,Ben bonus\n" + rounds);
    check_asks<sheet_note::UnclearExtra>("Round,Ann,Ann bonus,Ben,Ben bonus\n" + rounds);
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann,Ann penalty,Ben,Ben penalty\n1,12,-5,0,\n2,0,,12,-5\n3,10,-5,11,\n4,11,,10,\n");
}

TEST_CASE("a bonus that every made bid has may be what the rules give anyway") {
    check_asks<sheet_note::UnclearExtra>(
        ",Ann,,,Ben,,\nCards,Bid,Won,Bonus,Bid,Won,Bonus\n4,2,2,10,1,2,0\n3,1,0,0,3,3,10\n2,0,0,10,1,2,0\n"
        "1,1,1,10,1,0,0\n");
}

TEST_CASE("a bonus or a penalty beside the points counts only if the user says so") {
    for (const std::string word : {"Bonus", "Minus"}) {
        const std::string sheet = "Round,,Ann,Ben\n1,Points,12,0\n," + word + ",0,0\n2,Points,0,12\n," +
                                  word + ",0,5\n3,Points,10,11\n," + word + ",0,0\n4,Points,11,10\n," + word +
                                  ",0,0\n";
        check_asks<sheet_note::UnclearExtra>(sheet);
        Layout layout = read_games(sheet).layout.value();
        layout.tables.at(0).cells.erase(Column::bid);
        CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{33, 33}});
        layout.tables.at(0).cells[Column::bonus] = {{2, 2}, {2, 3}};
        CHECK(totals_of_games(sheet, {.layout = layout}) == std::vector<Numbers>{{33, 38}});
    }
}

TEST_CASE("an open round takes the next hand size, if its bids rule out the size that the rules deal") {
    std::string sheet = "round,player,bid,tricks\n";
    for (int round = 1; round <= 8; ++round) {
        const std::string number = std::to_string(round);
        sheet += number + ",Ann,0," + number + '\n' + number + ",Ben,0,0\n";
    }
    CHECK(game_in(sheet + "9,Ann,5,\n9,Ben,3,\n").rounds.at(8).cards == 9);
}

}  // namespace
}  // namespace ohhell::test
