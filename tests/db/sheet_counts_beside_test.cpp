#include "tests/db/paper_game.hpp"

// Figures that are worked out from the game, under a heading that the program does not know.

namespace ohhell::test {
namespace {

std::string heading_in_doubt(const std::string& sheet) {
    return only<sheet_note::UnclearColumn>(such<sheet_note::UnclearColumn>(problems_in(sheet)), 0).heading;
}

}  // namespace

TEST_CASE("a column that has each game's best, worst or winning margin is not silently a player's") {
    const Strings games{"2022,101,88,70,", "2023,90,130,85,", "2024,120,70,99,", "2025,60,75,110,"};
    for (const Numbers& figures :
         {Numbers{101, 130, 120, 110}, Numbers{70, 85, 70, 60}, Numbers{13, 40, 21, 35}}) {
        std::string sheet = "Year,Ann,Ben,Cy,Oben\n";
        for (std::size_t i = 0; i < games.size(); ++i) sheet += games[i] + std::to_string(figures[i]) + '\n';
        CHECK(heading_in_doubt(sheet) == "Oben");
    }
}

TEST_CASE("two games are enough to doubt a column that has their margins") {
    CHECK(heading_in_doubt("Year,Won by,Ann,Ben,Cy\n2012,50,90,0,140\n2013,70,110,-40,180\n") == "Won by");
}

TEST_CASE("the leading total beside each round's points is not silently a player's") {
    CHECK(heading_in_doubt(
              "Cards,Ann,Ben,Top\n5,40,-10,40\n4,-40,60,50\n3,-20,-10,40\n2,-10,20,60\n1,20,-10,50\n") ==
          "Top");
}

TEST_CASE("a column that the sums leave out is not silently a player's") {
    CHECK(heading_in_doubt("Cards,Ann,Ben,Cy,Kitty\n4,12,0,11,10\n3,0,12,11,12\n2,10,11,0,0\n1,11,10,0,"
                           "11\nBilan,33,33,22,\n") == "Kitty");
}

TEST_CASE(
    "the sums leave a column out, although they have a slip, a dash for it, or stand above the rounds") {
    const std::string names = "Cards,Ann,Ben,Kitty\n";
    const std::string rounds = "4,12,0,10\n3,0,12,12\n2,10,11,0\n1,11,10,11\n";
    for (const std::string& lines :
         {rounds + "Total,33,34,\n", rounds + "Total,33,33,-\n", "Total,33,33,\n" + rounds})
        CHECK(heading_in_doubt(names + lines) == "Kitty");
}

TEST_CASE("a column that is always the same is a player's only if it has what a bid of 0 scores") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n1,20,0,10\n2,0,30,10\n3,40,20,10\n4,0,20,10\n") ==
          std::vector<Numbers>{{60, 70, 40}});
    CHECK(heading_in_doubt("Round,Ann,Ben,Buyin\n1,12,0,9\n2,0,12,9\n3,13,11,9\n4,10,14,9\n") == "Buyin");
    CHECK(heading_in_doubt("Year,Ann,Ben,Startkarten\n2012,80,130,10\n2013,150,115,10\n2014,99,101,10\nTotal,"
                           "329,346,30\n") == "Startkarten");
}

TEST_CASE("a column of best scores is doubted, although one player won every game") {
    check_asks<sheet_note::UnclearColumn>(
        "Year,Hi,Ann,Ben,Cy\n2012,175,175,60,110\n2013,160,160,145,65\n2014,120,120,90,80\n2015,130,130,95,"
        "105\n");
}

TEST_CASE("a column of counts is not silently a player's") {
    // The bids added up, the hand sizes and the cards of the largest hand.
    CHECK(heading_in_doubt("Cards,Ann,Ben,Cy,Pedido\n4,12,0,11,3\n3,0,12,11,4\n2,10,11,0,1\n1,11,10,0,2\n") ==
          "Pedido");
    CHECK(heading_in_doubt(
              "Round,Ann,Ben,Cy,Blatt\n1,5,0,6,1\n2,0,6,5,2\n3,7,5,0,3\n4,5,0,7,4\n5,0,8,6,5\n") == "Blatt");
    CHECK(heading_in_doubt("Year,Startkarten,Ann,Ben\n2012,10,80,130\n2013,10,150,115\n") == "Startkarten");
}

TEST_CASE("a player who has a sum is a player, however low the points, and whatever other lines leave out") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n1,12,10,3\n2,11,12,2\n3,10,11,1\n4,12,10,6\nTotal,45,43,12\n") ==
          std::vector<Numbers>{{45, 43, 12}});
    CHECK(totals_of_games("Year,Ann,Ben,Cy\n2012,175,60,110\n2013,130,145,65\n2014,120,90,80\nWins,2,1,\n") ==
          std::vector<Numbers>{{175, 60, 110}, {130, 145, 65}, {120, 90, 80}});
}

TEST_CASE("a line of ranks or wins below a list of years is no game with a wrong date") {
    const std::string years = "Year,Ann,Ben,Cy\n2012,175,60,110\n2013,130,145,65\n";
    CHECK(totals_of_games(years + "Standing,1,2,3\n") ==
          std::vector<Numbers>{{175, 60, 110}, {130, 145, 65}});
    check_asks<sheet_note::UnclearLine>(years + "Titles,1,1,0\n", 4);
}

TEST_CASE("totals and ranks may both stand above rounds of several lines") {
    const std::string rounds =
        "4,Bid,2,0,1\n,Points,12,0,11\n3,Bid,1,2,1\n,Points,0,12,11\n2,Bid,0,1,0\n,Points,10,11,0\n1,Bid,1,0,"
        "1\n,Points,11,10,0\n";
    for (const char* above : {"Total,,33,33,22\nPlace,,1,1,3\n", "Position,,1,1,3\nGap,,0,0,11\n"})
        CHECK(totals_of_games("Cards,,Ann,Ben,Cy\n" + (above + rounds)) == the_game);
    // These are no ranks of the other line's figures.
    for (const char* above : {"Blind,,1,2,1\nBlind,,11,12,0\n", "Carried over,,20,10,30\nHandicap,,1,3,2\n"})
        CHECK_FALSE(problems_in("Cards,,Ann,Ben,Cy\n" + (above + rounds)).empty());
}

TEST_CASE("a line of bids is not added to the points in any language") {
    const Layout layout = read_games(cards_and_names + points_by_cards).layout.value();
    for (const char* word : {"Bid", "Bod", "Ansage"})
        CHECK(such<sheet_note::UnclearLine>(
                  read_games(cards_and_names + points_by_cards + "2,1,0,0," + word + '\n', {.layout = layout})
                      .report.problems)
                  .size() == 1);
}

TEST_CASE("one player's points that equal those before them end no game") {
    check_asks<sheet_note::UnclearLine>("Ann,Ben\n10,0\n10,0\n10,0\n30,0\n10,0\n0,0\n0,50\n0,0\n0,40\n", 5);
}

TEST_CASE("one column of pairs among many of points brings a question") {
    CHECK_FALSE(problems_in("Round,Ann,Ben,Cy,Dee,Eli\n1,1/1,10,0,11,10\n2,0/1,0,12,10,11\n").empty());
}

TEST_CASE("points that are carried over are neither skipped nor taken for bids") {
    CHECK_FALSE(problems_in("Cards,,Ann,Ben,Cy\nCarried "
                            "over,,20,10,30\nHandicap,,0,5,0\n4,Bid,2,0,1\n,Points,12,0,11\n3,Bid,1,2,1\n,"
                            "Points,0,12,11\n2,Bid,0,1,0\n,Points,10,11,0\n1,Bid,1,0,1\n,Points,11,10,0\n")
                    .empty());
}

TEST_CASE("round numbers with an apostrophe are no years") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n'01,12,0,11\n'02,0,12,11\n'03,10,11,0\n'04,11,10,0\n") ==
          the_game);
}

TEST_CASE("the heading tells years with an apostrophe from hand sizes") {
    CHECK(totals_of_games("Year,Ann,Ben\n'01,120,98\n'02,101,133\n'03,88,140\nTotal,309,371\n") ==
          std::vector<Numbers>{{120, 98}, {101, 133}, {88, 140}});
    CHECK(totals_of_games("Deal,Ann,Ben,Cy\n'10,12,0,11\n'09,0,12,11\n'08,10,11,0\n'07,11,10,0\n") ==
          the_game);
}

TEST_CASE("earlier years on a game's worksheet are not lost") {
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,,Player,2018\n4,12,0,11,,Dee,50\n3,0,12,11,,Ann,68\n2,10,11,0,,"
                          "Ben,100\n1,11,10,0,,Cy,84\n") ==
          std::vector<Numbers>{{33, 33, 22}, {50, 68, 100, 84}});
    check_asks<sheet_note::TwoReadings>(
        "Cards,Ann,Ben,Cy,,Player,2018\n4,12,0,11,,Ann,68\n3,0,12,11,,Dee,100\n2,10,11,0,,Eli,84\n1,11,10,"
        "0\n");
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,,Jaar,Ann,Ben,Cy\n4,12,0,11,,2018,56,30,71\n3,0,12,11\n2,10,11,"
                          "0\n1,11,10,0\n") == std::vector<Numbers>{{33, 33, 22}, {56, 30, 71}});
    CHECK(totals_of_games(cards_and_names + points_by_cards +
                          "Total,33,33,22\n\nPlayer,2019,2020\nAnn,100,70\nBen,90,90\nCy,80,110\n") ==
          std::vector<Numbers>{{33, 33, 22}, {100, 90, 80}, {70, 90, 110}});
}

TEST_CASE("games that run across are not silently added up, although they have a total") {
    CHECK(totals_of_games("Player,'18,'19,'20,Total\nAnn,74,22,62,158\nBen,12,97,70,179\n") ==
          std::vector<Numbers>{{74, 12}, {22, 97}, {62, 70}});
    check_asks<sheet_note::PointsOrTotals>(
        "Player,Cornwall,Wales,Total\nAnn,150,90,240\nBen,-10,0,-10\nCy,10,-30,-20\n");
}

}  // namespace ohhell::test
