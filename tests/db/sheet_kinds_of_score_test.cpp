// Sheets whose figures may be points, running totals or the totals of whole games.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("points that never fall may be running totals") {
    check_asks<sheet_note::PointsOrTotals>(
        ",Ann,Ben,Cy\n4,11,13,0\n3,11,13,0\n2,11,23,0\n1,11,23,0\nRank,2,1,3\n");
    check_asks<sheet_note::PointsOrTotals>(
        "Round,Cards,Player,Bid,Score\n1,1,Ann,1,0\n1,1,Ben,1,11\n2,2,Ann,0,0\n2,2,Ben,0,11\n"
        "3,3,Ann,0,0\n3,3,Ben,1,11\n4,4,Ann,2,0\n4,4,Ben,1,11\n5,5,Ann,4,0\n5,5,Ben,5,11\n");
}

TEST_CASE("a subtotal that adds up the figures shows that they are points") {
    check_both_ways(
        ",Mano,Ben\nPoints,-10,30\nPoints,-10,-20\nSubtotal,-20,10\nPoints,-10,20\nPoints,-10,20\n"
        "Position,2,1\n",
        {{-40, 50}});
}

TEST_CASE("a scoring that was made to fit a few hands does not settle what kind the scores are") {
    check_both_ways(
        "Round,Cards,Player,Bid,Won,Score\n1,4,Ann,1,2,-3\n1,4,Ben,4,2,-4\n2,3,Ann,3,3,22\n"
        "2,3,Ben,1,0,-7\n3,2,Ann,2,2,37\n3,2,Ben,1,0,-10\n4,1,Ann,1,1,46\n4,1,Ben,1,0,-13\n"
        "Round,Cards,Player,Bid,Won,Score\n1,4,Ann,1,0,-3\n1,4,Ben,4,4,39\n2,3,Ann,1,1,6\n"
        "2,3,Ben,1,2,36\n3,2,Ann,0,1,3\n3,2,Ben,1,1,45\n4,1,Ann,1,1,12\n4,1,Ben,1,0,42\n",
        {{46, -13}, {12, 42}});
    check_both_ways(
        "Round,Cards,Player,Bid,Won,Points\n1,4,Ann,2,3,-4\n1,4,Ben,1,1,16\n1,4,Cy,0,0,12\n"
        "2,3,Ann,2,2,16\n2,3,Ben,1,0,12\n2,3,Cy,1,1,28\n3,2,Ann,2,2,36\n3,2,Ben,0,0,24\n"
        "3,2,Cy,1,0,24\n4,1,Ann,1,0,32\n4,1,Ben,0,0,36\n4,1,Cy,1,1,40\n\n"
        "Round,Cards,Player,Bid,Won,Points\n1,4,Ann,4,2,-8\n1,4,Ben,1,2,-4\n1,4,Cy,2,0,-8\n"
        "2,3,Ann,1,0,-12\n2,3,Ben,1,2,-8\n2,3,Cy,0,1,-12\n3,2,Ann,1,0,-16\n3,2,Ben,0,1,-12\n"
        "3,2,Cy,2,1,-16\n4,1,Ann,1,1,0\n4,1,Ben,0,0,0\n4,1,Cy,1,0,-20\n",
        {{32, 36, 40}, {0, 0, -20}});
}

TEST_CASE("numbered lines of large figures may be whole games") {
    check_asks<sheet_note::PointsOrTotals>(
        "No.,Ann,Ben,Cy\n1,112,98,61\n2,87,134,105\n3,96,71,120\n4,106,112,98\nTotal,401,415,384\n");
}

TEST_CASE("a scoring that was made to fit one game does not overrule the points of the next") {
    // A miss costs 2, and 1 more for each trick off. The first game has too few misses to show that.
    CHECK(totals_of_games("Round,1,1,1,2,2,2,3,3,3,4,4,4,,1,1,1,2,2,2,3,3,3,4,4,4\n"
                          "Cards,4,4,4,3,3,3,2,2,2,1,1,1,,4,4,4,3,3,3,2,2,2,1,1,1\n"
                          "Player,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,,Ann"
                          ",Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy,Ann,Ben,Cy\n"
                          "Bid,3,3,0,3,0,1,0,1,0,0,0,0,,1,3,1,1,1,2,1,2,0,0,0,0\n"
                          "Won,3,1,0,3,0,0,1,1,0,0,0,1,,2,1,1,1,1,1,1,1,0,1,0,0\n"
                          "Score,25,-4,7,25,7,-3,-3,9,7,7,7,-3,,-3,-4,9,9,9,-3,9,-3,7,-3,7,7\n") ==
          std::vector<Numbers>{{54, 19, 8}, {12, 9, 20}});
}

TEST_CASE("points that each stay near the one before may be running totals, whatever their heading") {
    check_asks<sheet_note::PointsOrTotals>(
        "Round,Player,Points\n1,Ann,15\n1,Ben,-3\n2,Ann,40\n2,Ben,-7\n3,Ann,37\n3,Ben,1\n4,Ann,44\n4,Ben,-"
        "2\n");
    check_asks<sheet_note::PointsOrTotals>("Round,Ann,Ben\n1,39,-3\n2,36,-6\n3,33,-9\n4,30,-2\n5,27,7\n");
    CHECK(totals_of_games("Round,Player,Points\n1,Ann,50\n1,Ben,30\n2,Ann,60\n2,Ben,40\n") ==
          std::vector<Numbers>{{110, 70}});
}

TEST_CASE("the only bid of 0 that was made keeps its points, since it may have a rule of its own") {
    CHECK(totals_of_games("Ann bid,Ann tricks,Ann points,Ben bid,Ben tricks,Ben points\n"
                          "3,3,30,4,2,0\n2,3,0,1,1,10\n2,2,20,0,1,0\n1,2,0,1,0,0\n0,0,16,1,1,10\n") ==
          std::vector<Numbers>{{66, 20}});
}

TEST_CASE("numbered lines of large figures that fall as much as they rise may be whole games") {
    check_asks<sheet_note::PointsOrTotals>(
        "Week,Ann,Ben,Cy\n1,110,210,240\n2,100,130,260\n3,100,60,210\n4,220,110,240\n5,90,250,170\n6,100,90,"
        "80\n");
}

TEST_CASE("points of 0 or at least 5 are no bids or tricks, small as they are") {
    check_both_ways(
        "Round,Ann,Ben,Cy\n1,7,0,7\n2,0,5,0\n3,0,0,6\n4,7,0,6\n5,0,0,5\n6,7,5,0\n7,6,5,6\n8,5,6,5\n",
        {{32, 21, 35}});
}

TEST_CASE(
    "if the family's rules show that the points are running totals, the layout does not say otherwise") {
    const std::string sheet =
        "Round,Player,Bid,Won,Points\n1,Ann,2,2,170\n1,Ben,1,2,-90\n2,Ann,2,0,-10\n2,Ben,3,3,140\n3,Ann,1,0,-"
        "100\n"
        "3,Ben,2,2,310\n";
    SheetOptions options{.keeps_cells = true};
    options.saved_rule_sets = [] {
        return std::vector{
            house_rules("hands.list = [4, 3, 2]\nscoring.made = '50 + 60*bid'\nscoring.missed = '-90*off'")};
    };
    const ReadGames read = read_games(sheet, options);
    REQUIRE(read.games.size() == 1);
    CHECK(totals_in(read.games.front().game) == Numbers{-100, 310});
    CHECK(read.layout.value().tables.at(0).score_role() == Column::score);
    CHECK(read.worksheets.at(0).tables.at(0).layout == read.layout.value().tables.at(0));
    options.layout = read.layout;
    CHECK(totals_of_games(sheet, options) == std::vector<Numbers>{{-100, 310}});
}

TEST_CASE("points of 5 plus the bid are not taken for lines of bids") {
    CHECK(totals_of_games(
              "Ann,Ben,Cy\n9,6,9\n0,0,0\n10,7,5\n6,9,6\n8,5,7\n0,5,8\n6,6,0\n0,6,0\n5,0,5\n44,44,40\n") ==
          std::vector<Numbers>{{44, 44, 40}});
}

TEST_CASE("the first round needs no line of running totals") {
    check_both_ways(
        "Hand,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n,12,12,22\n3,10,11,0\n,22,23,22\n4,11,10,0\n,33,33,22\n",
        the_game);
}

TEST_CASE("a made bid that scores more than Skull King gives may have a bonus in its points") {
    CHECK(
        totals_of_games(
            "round,cards,player,bid,tricks,points\n1,1,Ann,1,1,20\n1,1,Ben,0,0,10\n1,1,Cy,1,0,-10\n"
            "2,2,Ann,0,0,20\n2,2,Ben,1,1,50\n2,2,Cy,0,1,-20\n3,3,Ann,1,1,20\n3,3,Ben,2,2,40\n3,3,Cy,2,0,-20\n"
            "4,4,Ann,0,0,40\n4,4,Ben,3,3,60\n4,4,Cy,2,1,-10\n") == std::vector<Numbers>{{100, 160, -60}});
}

TEST_CASE("a slip in the tricks, which gives its round an odd size, does not cost a hand its points") {
    CHECK(totals_of_games("Ann,Ben,Cy\n2/2=12,0/1=0,1/1=11\n1/0=0,2/9=12,1/1=11\n0/0=10,1/1=11,0/1=0\n1/"
                          "1=11,0/0=10,1/0=0\n") == the_game);
}

TEST_CASE("points that never fall, and that no scoring explains, are not added up unasked") {
    // A bid made scores the cards and the bid, and the figures are running totals.
    CHECK_FALSE(
        problems_in(",Ann,,,Ben,,,Cy\nCards,Bid,Tricks,Points,Bid,Tricks,Points,Bid,Tricks,Points\n"
                    "1,0,0,1,0,0,1,0,1,0\n2,2,2,5,0,0,3,1,0,0\n3,0,0,8,3,3,9,2,0,0\n4,2,2,14,2,2,15,1,0,0\n")
            .empty());
}

}  // namespace
}  // namespace ohhell::test
