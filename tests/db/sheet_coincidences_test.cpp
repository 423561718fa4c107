// Sheets whose figures happen to look like something else, such as sums, labels or another game.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("figures that fit another reading by chance bring a question") {
    // Ann's last round is the sum of her others.
    only<sheet_note::UnclearLine>(problems_in("Ann,Ben\n-10,20\n30,-10\n-20,40\n30,-10\n30,-10\n60,-10\n",
                                              {.scores = ScoresAre::points}),
                                  7);
    // The sixth round has the sums of the two before it.
    only<sheet_note::UnclearLine>(
        problems_in(",Ann,,Ben,\n,Bid,Won,Bid,Won\n,2,3,1,1\n,2,3,0,0\n,1,1,0,1\nSubtotal,,11,,21\n"
                    ",1,0,1,1\n,1,2,0,0\n,2,2,3,1\n,1,1,2,3\n"),
        9);
    // The hand sizes come down to 1, as round numbers would with the newest on top.
    CHECK_FALSE(
        problems_in(
            "Round,Ann,Ben,Cy\n9,13,0,12\n7,0,12,13\n5,11,12,0\n3,11,0,10\n1,10,11,0\n3,0,12,11\n5,12,0,11\n")
            .empty());
    // Ben's points are the number of the other players. Such a count would not stand between two of them.
    CHECK(only<sheet_note::UnclearColumn>(
              problems_in("Cards,Ann,Cy,Dee,Eli,Fay,Ben\n5,5,5,6,-1,7,5\n4,-1,-1,5,-2,6,5\n3,6,5,5,-2,6,5\n"
                          "2,-2,6,5,5,6,5\n1,5,5,5,-1,5,5\n"),
              0)
              .heading == "Ben");
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,Dee,Eli,Fay\n5,5,5,5,6,-1,7\n4,-1,5,-1,5,-2,6\n3,6,5,5,5,-2,6\n"
                          "2,-2,5,6,5,5,6\n1,5,5,5,5,-1,5\n") ==
          std::vector<Numbers>{{13, 25, 20, 26, -1, 30}});
    // Rounds of 2 and 3 cards that nobody played lead up to the next game's 4.
    only<sheet_note::UnclearGameBreak>(
        problems_in(
            "Cards,Ann,Ben\n4,0,11\n3,0,10\n2,11,0\n1,11,0\n2,0,0\n3,0,0\n4,0,13\n3,12,0\n2,0,11\n1,10,0\n"),
        8);
}

TEST_CASE("lines of bids are not added to the scores, and a round is not made a game") {
    CHECK(totals_of_games(
              ",Dag,Ben\n,1,1\n,30,-10\n,0,1\n,50,-20\nSubtotal,50,-20\n,3,2\n,100,-40\n,2,1\n,90,-10\n") ==
          std::vector<Numbers>{{90, -10}});
    CHECK(totals_of_games(
              "Cards,,Ann,Ronda\n1,Bid,1,1\n,Won,0,1\n,Score,0,11\n2,Bid,2,2\n,Won,1,1\n,Score,0,11\n"
              "3,Bid,1,3\n,Won,0,3\n,Score,0,24\n4,Bid,4,2\n,Won,2,2\n,Score,0,36\n") ==
          std::vector<Numbers>{{0, 36}});
}

TEST_CASE("points and running totals may take turns, with no labels") {
    CHECK(totals_of_games(
              "Ann,Ben,Cy,Dee,Eli\n20,20,20,20,-10\n20,20,20,20,-10\n20,-10,20,30,20\n40,10,40,50,10\n"
              "40,20,-10,20,30\n80,30,30,70,40\n-10,-10,-10,20,-20\n70,20,20,90,20\n") ==
          std::vector<Numbers>{{70, 20, 20, 90, 20}});
}

TEST_CASE("ordinary sheets that are near to doubtful ones bring no question") {
    CHECK(totals_of_games("Date,Ann,Ben,Cy,Game "
                          "no\n2024-01-05,110,80,91,1\n2024-01-05,70,112,100,2\n2024-01-12,111,100,60,3\n") ==
          std::vector<Numbers>{{110, 80, 91}, {70, 112, 100}, {111, 100, 60}});
    // The hands turn twice.
    CHECK(totals_of_games("Cards,Ann,Ben\n3,12,0\n2,0,11\n1,11,0\n2,0,12\n3,13,0\n2,0,10\n1,10,0\n") ==
          std::vector<Numbers>{{46, 33}});
    // A bid that is made scores 5 plus the bid, and a miss its tricks.
    CHECK(totals_of_games(
              "Cards,,Ann,Ben,Cy\n4,Bid,1,2,0\n,Won,1,2,1\n,,6,7,1\n3,Bid,1,1,2\n,Won,0,1,2\n,,0,6,7\n"
              "2,Bid,1,0,0\n,Won,1,1,0\n,,6,1,5\n1,Bid,0,1,1\n,Won,0,1,0\n,,5,6,0\n") ==
          std::vector<Numbers>{{17, 20, 13}});
}

TEST_CASE("small figures are not taken for labels or sums") {
    // Ann's bids rise as the numbers of games would.
    CHECK(totals_of_games(
              "1,1,Ann,1,0,0\n1,1,Ben,0,0,10\n1,1,Cy,1,1,11\n2,2,Ann,1,1,11\n2,2,Ben,0,0,20\n2,2,Cy,0,1,11\n"
              "3,3,Ann,2,2,23\n3,3,Ben,2,1,20\n3,3,Cy,0,0,21\n4,4,Ann,2,0,23\n4,4,Ben,3,1,20\n4,4,Cy,3,3,"
              "34\n") == std::vector<Numbers>{{23, 20, 34}});
    // The first round of the second game has only zeros, and Ann's tricks in the first game.
    const ReadGames read = read_games(
        ",Ann,,Ben,,Cy,\n,Bid,Won,Bid,Won,Bid,Won\n,0,0,1,1,1,0\n,1,1,0,1,0,0\n,0,0,2,2,0,1\n"
        "Total,,31,,23,,10\n\n,0,1,0,0,0,0\n,1,1,0,1,0,0\n,0,0,2,2,0,1\nTotal,,21,,22,,20\n");
    REQUIRE(read.games.size() == 2);
    CHECK(read.games[1].game.rounds_played() == 3);
}

TEST_CASE("a player who is named like a heading is not left out without a question") {
    CHECK(totals_of_games("1,4,Bet,2,0\n1,4,Ben,1,11\n2,3,Bet,2,0\n2,3,Ben,0,21\n3,2,Bet,1,11\n3,2,Ben,0,"
                          "21\n4,1,Bet,1,22\n4,1,Ben,1,21\n") == std::vector<Numbers>{{22, 21}});
    CHECK(totals_of_games("Cards,Dag,Ben,Cy\n7,1,11,12\n6,2,23,14\n5,3,33,14\n4,4,43,26\n3,5,54,26\n2,15,55,"
                          "26\n1,25,55,36\n") == std::vector<Numbers>{{25, 55, 36}});
    CHECK(
        only<sheet_note::UnclearColumn>(
            problems_in("Cards,Ann,Ben,Game,Dee\n4,0,11,10,12\n3,10,0,10,11\n2,0,0,10,12\n1,10,11,10,0\n"), 0)
            .heading == "Game");
    CHECK(totals_of_games("Cards,Total,,Ben,,Cy,\n,Points,Total,Points,Total,Points,Total\n"
                          "4,10,10,13,13,0,0\n3,0,10,11,24,0,0\n2,12,22,10,34,0,0\n1,10,32,0,34,11,11\n") ==
          std::vector<Numbers>{{32, 34, 11}});
}

TEST_CASE("figures that may be a player's are never left out without a question") {
    const auto column_asked_about = [](const std::string& sheet) {
        const auto questions = such<sheet_note::UnclearColumn>(problems_in(sheet));
        return questions.empty() ? "no question"
                                 : as<sheet_note::UnclearColumn>(questions.front().what).heading;
    };
    // Dee always has the difference between the best and the worst of the others.
    CHECK(column_asked_about("Cards,Ann,Ben,Cy,Dee\n1,20,20,20,0\n2,0,20,0,20\n3,0,21,0,21\n4,0,0,20,20\n") ==
          "Dee");
    CHECK(column_asked_about("Cards,Ann,Day,Cy\n5,7,-2,6\n4,-1,-2,-1\n3,5,6,-1\n2,7,-1,5\n1,5,-1,5\n") ==
          "Day");
    CHECK(column_asked_about("Cards,JB,MB,NA\n4,10,11,0\n3,20,22,1\n2,31,22,2\n1,41,32,13\n") == "NA");
    CHECK(column_asked_about("Round,Ann,Game,Cy\n1,-10,40,40\n2,-10,30,30\n3,30,30,-10\n4,-10,20,20\n") ==
          "Game");
    CHECK(column_asked_about(
              "Total,Ben,Cy\n6,5,-1\n5,4,4\n4,2,9\n9,1,14\n8,6,19\n13,5,24\n12,3,23\n11,8,28\n10,15,27\n") ==
          "Total");
    CHECK(column_asked_about("Game,Ben,Cy\n4,1,1\n14,2,11\n2,1,2\n26,2,23\n") == "Game");
    CHECK(column_asked_about("Cards,Ann,Ben,Nota\n4,-1,7,6\n3,-3,6,5\n2,2,12,4\n1,1,17,9\n") == "Nota");
    CHECK(column_asked_about("Ann,Ben,Nota,Dee\n5,-1,5,-1\n10,4,4,-2\n15,9,3,6\n20,7,10,12\n18,14,9,11\n") ==
          "Nota");
    // Ann's bids could be hand sizes, and her points are mostly 0.
    const std::string sheet =
        ",Ann,,Ben,,Cy,,Dee,\n1,1,0,1,21,0,20,0,20\n2,2,0,0,20,1,21,0,20\n3,1,21,0,0,1,21,0,20\n4,2,0,0,20,3,"
        "0,3,23\n";
    CHECK(column_asked_about(sheet) == "Ann");
}

TEST_CASE("a line of sums is told from a round by any difference in its label") {
    for (const std::string label : {"", "Outcome"})
        CHECK(totals_of_games(
                  ",Ann,Ben\nPoints,10,-5\nPoints,15,-5\nPoints,-5,-5\nPoints,-5,-5\nPoints,-10,25\n"
                  "Points,-5,20\n" +
                  label + ",0,25\n") == std::vector<Numbers>{{0, 25}});
    CHECK(totals_of_games(
              ",Ann,Ben\n,3,0\n,-2,10\n,1,1\n,-2,12\n,1,2\n,12,-2\n,0,0\n,10,-2\n,18,18\nRank,1,1\n") ==
          std::vector<Numbers>{{18, 18}});
}

TEST_CASE("a last line that may be a round, or may not, brings a question") {
    // Both totals come back to 0.
    only<sheet_note::UnclearLine>(problems_in("Cards,,Ann,Ben\n4,Bid,2,0\n,Score,-5,-5\n3,Bid,3,2\n,Score,-"
                                              "10,-10\n2,Bid,0,1\n,Score,-15,5\n1,Bid,1,1\n,Score,0,0\n",
                                              {.scores = ScoresAre::running_totals}),
                                  8);
    // The sums are as small as one round's points.
    only<sheet_note::UnclearLine>(
        problems_in(
            "Ann,Ben\n-10,-20\n-10,-20\n-10,60\n30,-10\n40,-10\n-10,-20\n-20,-10\n30,-10\n-10,30\n30,-10\n",
            {.scores = ScoresAre::points}),
        11);
}

TEST_CASE("a row of sums settles points that have hardly a miss among them") {
    CHECK(totals_of_games(
              "Cards,Ann,Ben,Cy\n1,20,30,20\n2,40,20,20\n3,30,20,40\n4,20,40,-10\nTotal,110,110,70\n") ==
          std::vector<Numbers>{{110, 110, 70}});
}

TEST_CASE("a second game whose first totals are near the first game's last is not joined to it") {
    CHECK(totals_of_games("Ann,Ben,Cy\n-10,-10,-10\n-20,-20,-20\n0,10,-30\n-10,40,-10\n10,30,10\n\n"
                          "-10,40,40\n-30,80,60\n-40,110,40\n-20,100,70\n0,90,100\n",
                          {.scores = ScoresAre::running_totals}) ==
          std::vector<Numbers>{{10, 30, 10}, {0, 90, 100}});
    CHECK(totals_of_games("Ann,,Ben,,Cy,\n0,-4,1,12,2,-2\n1,-6,3,10,3,-6\n0,4,1,22,0,-8\n1,16,1,20,0,2\n\n"
                          "Ann,,Ben,,Cy,\n3,16,0,10,0,-2\n1,14,0,20,3,-6\n0,24,2,34,1,-8\n1,22,1,46,0,2\n") ==
          std::vector<Numbers>{{16, 20, 2}, {22, 46, 2}});
    CHECK(totals_of_games(
              ",Points,Points,Points,Points,Points,Result,Points,Points,Points,Points,Points,Result\n"
              "Tag,7,5,4,3,2,2,-1,4,2,8,13,13\nBen,5,4,3,2,7,7,6,5,4,10,9,9\n"
              "Cy,-2,4,3,2,8,8,6,12,17,15,21,21\n") == std::vector<Numbers>{{2, 7, 8}, {13, 9, 21}});
    only<sheet_note::UnclearGameBreak>(problems_in("Cards,Ann,Ben,Cy\n4,30,40,-20\n3,20,30,10\n2,40,20,-"
                                                   "10\n1,30,50,10\n2,0,0,0\n3,0,0,0\nScore,30,50,10\n"
                                                   "4,20,60,-10\n3,40,80,-20\n2,60,60,20\n1,80,50,50\n"),
                                       9);
}

TEST_CASE("one player's figures are not taken for the rounds' numbers or sizes") {
    // Ann's totals come down as hand sizes do.
    CHECK(totals_of_games(
              "1,Ann,1,6\n1,Ben,2,-1\n1,Cy,3,8\n2,Ann,2,5\n2,Ben,2,6\n2,Cy,1,14\n3,Ann,0,4\n3,Ben,0,11\n"
              "3,Cy,2,21\n4,Ann,0,3\n4,Ben,1,17\n4,Cy,0,26\n5,Ann,0,8\n5,Ben,0,22\n5,Cy,0,25\n") ==
          std::vector<Numbers>{{8, 22, 25}});
    // Bet's bids count up, and start again.
    CHECK(
        totals_of_games(",Bid,Won,Points,Bid,Won,Points,Bid,Won,Points,Bid,Won,Points,Bid,Won,Points\n"
                        "Bet,1,0,-5,2,1,-10,1,0,-15,1,1,0,2,2,20\nBen,1,1,15,0,0,25,3,1,15,1,1,30,0,0,40\n"
                        "Cy,0,0,10,0,0,20,2,2,40,2,2,60,2,2,80\nDee,0,0,10,1,1,25,0,0,35,2,0,25,0,1,20\n") ==
        std::vector<Numbers>{{20, 40, 80, 20}});
}

TEST_CASE("running totals headed Points are known by their bids, or else bring a question") {
    // A bid made scores 12 and 4 for each trick. A miss costs 4 for each trick off.
    CHECK(totals_of_games(
              ",Ann,Ben\nBid,4,6\nPoints,28,-8\nBid,2,4\nPoints,48,-12\nBid,1,4\nPoints,44,16\nBid,1,3\n"
              "Points,40,40\nBid,1,2\nPoints,36,60\nBid,3,3\nPoints,32,52\nBid,1,2\nPoints,48,48\nBid,0,0\n"
              "Points,60,44\n") == std::vector<Numbers>{{60, 44}});
    // No formula gives these, whether they are points or running totals.
    check_asks<sheet_note::PointsOrTotals>(
        "Cards,,Ann,Ben\n4,Bid,1,2\n,Points,43,-17\n3,Bid,2,0\n,Points,29,64\n2,Bid,1,0\n"
        ",Points,107,41\n1,Bid,1,1\n,Points,88,133\n");
}

TEST_CASE("a line of ranks between two games does not put their rounds out of step") {
    // A bid made scores 10 and 2 a trick. A miss costs 2 a trick.
    const std::string rounds =
        "3,0\n@Won,3,1\n@Points,16,-2\n2,Bid,1,1\n@Won,2,1\n@Points,-2,12\n"
        "3,Bid,0,1\n@Won,0,2\n@Points,10,-2\n4,Bid,1,1\n@Won,1,0\n@Points,12,-2\n";
    const std::string game = "1,Bid," + replaced(rounds, "@", ",") + "Came,,1,2\n";
    check_both_ways("Round,,Ann,Ben\n" + game + game, {{36, 6}, {36, 6}});
}

TEST_CASE("a last player who never bids or takes a trick is not cut off as another table") {
    CHECK(totals_of_games(",Ann,,Ben,,Cy,,Dee,,Eli,,Fay,\n,Bid,Won,Bid,Won,Bid,Won,Bid,Won,Bid,Won,Bid,Won\n"
                          ",2,0,1,1,1,1,1,1,1,1,0,0\n,0,0,1,1,0,0,0,0,1,2,0,0\n,0,0,1,1,0,0,0,0,2,1,0,0\n"
                          ",0,0,1,1,1,0,0,0,1,0,0,0\nResult,,30,,44,,31,,41,,11,,40\n") ==
          std::vector<Numbers>{{30, 44, 31, 41, 11, 40}});
}

TEST_CASE("totals that come back to 0 after misses do not begin another game") {
    // A made bid scores 20 a trick, or 10 a card for a bid of 0. A miss costs 10 a trick, or 10 a card.
    CHECK(totals_of_games("Cards,Ann,,,Ben,,,Cy,,\n"
                          ",Bid,Won,Score,Bid,Won,Score,Bid,Won,Score\n"
                          "1,1,0,-10,1,0,-10,1,1,20\n"
                          "2,1,0,-20,0,2,-30,2,0,0\n"
                          "3,1,2,-30,1,0,-40,2,1,-10\n"
                          "4,1,2,-40,0,1,-80,0,1,-50\n"
                          "5,1,0,-50,5,5,20,0,0,0\n"
                          "6,0,0,10,3,6,-10,0,0,60\n") == std::vector<Numbers>{{10, -10, 60}});
}

}  // namespace
}  // namespace ohhell::test
