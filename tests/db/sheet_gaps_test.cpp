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

}  // namespace
}  // namespace ohhell::test
