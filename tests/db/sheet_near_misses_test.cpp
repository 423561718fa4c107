// Clear sheets in which, by chance, some figures or words look like something else.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a column of winners does not name the players") {
    CHECK(totals_of_games(
              "Spiel,Mum,Cy,Bill,Pat,Winner\n1,-20,100,140,70,Bill\n2,10,10,60,10,Bill\n3,190,170,120,60,"
              "Mum\n4,130,160,150,80,Cy\n"
              "5,240,180,20,180,Mum\n6,130,110,-50,180,Pat\n7,150,70,30,150,Mum\n8,,100,140,160,Pat\n") ==
          std::vector<Numbers>{{-20, 100, 140, 70},
                               {10, 10, 60, 10},
                               {190, 170, 120, 60},
                               {130, 160, 150, 80},
                               {240, 180, 20, 180},
                               {130, 110, -50, 180},
                               {150, 70, 30, 150},
                               {100, 140, 160}});
}

TEST_CASE("the dealers are not the players, although each deals once") {
    CHECK(totals_of_games("Cards,Dealer,Ann,Ben,Cy,Dee\n6,Ben,0,14,10,11\n6,Cy,11,12,0,0\n6,Dee,0,12,0,0\n6,"
                          "Ann,12,11,10,0\n") == std::vector<Numbers>{{23, 49, 20, 11}});
    const std::string headings = "Dealer,Ann,Ann,Ben,Ben,Cy,Cy,Dee,Dee\n,Bid,Won,Bid,Won,Bid,Won,Bid,Won\n";
    CHECK(totals_of_games(headings +
                          "Cy,1,1,0,0,3,3,2,1\nDee,2,2,3,2,1,1,0,0\nAnn,0,1,1,2,2,1,0,1\nBen,1,2,1,1,2,2,0,"
                          "0\nTotal,,23,,21,,36,,20\n\n" +
                          headings +
                          "Cy,3,3,1,1,1,1,2,0\nDee,1,1,2,0,3,3,3,1\nAnn,3,1,4,2,0,2,1,0\nBen,1,1,1,1,1,1,3,"
                          "2\nTotal,,35,,22,,35,,0\n") ==
          std::vector<Numbers>{{23, 21, 36, 20}, {35, 22, 35, 0}});
}

TEST_CASE("a heading for the rounds may stand beside the names, above the headings of their figures") {
    CHECK(totals_of_games("Round,Dealer,Ann,,Ben,,Cy,\n,,Bid,Points,Bid,Points,Bid,Points\nR1,Ben,2,12,0,10,"
                          "0,0\nR2,Cy,1,11,3,0,0,10\nR3,Ann,2,0,2,0,0,0\n") ==
          std::vector<Numbers>{{23, 10, 10}});
}

TEST_CASE(
    "a poor player's scores are no counts, if the totals repeat the last or there is only one other player") {
    CHECK(totals_of_games(
              "Round,Ann,Ben,Cy\n1,-1,10,11\n2,11,8,21\n3,10,7,32\n4,22,5,42\n5,32,4,52\nTotal,32,4,52\n") ==
          std::vector<Numbers>{{32, 4, 52}});
    CHECK(totals_of_games(
              "Round,Cards,Ann,Ben\n1,5,2,3\n2,4,12,2\n3,3,1,2\n4,2,2,0\n5,1,11,0\nTotal,,28,7\n") ==
          std::vector<Numbers>{{28, 7}});
}

TEST_CASE("a bar between a bid and its tricks is not the file's separator") {
    CHECK(totals_of_games("Ann,Ben\n2|2,1|2\n1|0,3|3\n0|0,1|2\n1|1,1|0\n") == std::vector<Numbers>{{33, 13}});
}

TEST_CASE("totals with no label end a game, if a common scoring gives them") {
    const std::string game = pairs_by_cards + ",33,33,22\n";
    CHECK(totals_of_games(cards_and_names + game + game) == std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
    check_asks<sheet_note::UnclearLine>(cards_and_names + pairs_by_cards + ",15,25,40\n" + game, 6);
}

TEST_CASE("totals with no label do not hide the bids of a short game") {
    CHECK(totals_of_games("Cards,Ann,Ben,Cy,Dee\n10,4|4 26,3|3 19,1|1 11,3|2 -1\n10,5|5 35,0|1 -1,2|2 14,4|2 "
                          "-4\n10,1|3 -4,1|1 11,3|3 19,2|3 -1\n,57,29,44,-6\n") ==
          std::vector<Numbers>{{57, 29, 44, -6}});
}

TEST_CASE("an age is no score, although nobody takes more than one trick") {
    std::string sheet = "Round,Name,Bid,Won,Age\n";
    for (const char* round :
         {"1,Ann,1,0,34\n1,Ben,0,0,77\n1,Cy,1,1,61\n", "2,Ann,0,0,34\n2,Ben,2,1,77\n2,Cy,1,1,61\n",
          "3,Ann,1,1,34\n3,Ben,2,1,77\n3,Cy,1,1,61\n", "4,Ann,0,1,34\n4,Ben,1,1,77\n4,Cy,0,0,61\n",
          "5,Ann,0,0,34\n5,Ben,1,0,77\n5,Cy,1,1,61\n"})
        sheet += round;
    CHECK(totals_of_games(sheet) == std::vector<Numbers>{{31, 21, 54}});
}

TEST_CASE("the players' sums below a row for each hand show that the figures are points") {
    const std::string rounds = "Round,Name,Score\n1,Ann,3\n1,Ben,7\n2,Ann,6\n2,Ben,8\n3,Ann,9\n3,Ben,16\n";
    check_asks<sheet_note::PointsOrTotals>(rounds);
    CHECK(totals_of_games(rounds + "Totals,Ann,18\nTotals,Ben,31\n") == std::vector<Numbers>{{18, 31}});
}

TEST_CASE("bids that go 1, 2, 1, 2 are no round numbers") {
    CHECK(totals_of_games(",Ann,,Ben,,Cy,,Dee,\nSuit,Bid,Got,Bid,Got,Bid,Got,Bid,Got\nspades,1,1,1,1,4,4,5,"
                          "3\nspades,2,2,3,3,0,1,3,3\nclubs,1,3,3,3,3,2,0,1\nspades,2,2,5,4,1,1,4,2\n") ==
          std::vector<Numbers>{{35, 37, 25, 13}});
}

TEST_CASE("figures below 0 are no bids") {
    CHECK(totals_of_games("+/"
                          "-,Diff,Name,Total,Round\n0,0,Ann,11,1\n-1,1,Ben,-1,1\n0,0,Cy,10,1\n0,0,Ann,21,"
                          "2\n0,0,Ben,9,2\n2,2,Cy,8,2\n0,0,Ann,33,3\n1,1,Ben,8,3\n0,0,Cy,18,3\n") ==
          std::vector<Numbers>{{33, 8, 18}});
}

TEST_CASE("lines that have bids and the same date are rounds, however few") {
    CHECK(totals_of_games("Date,Ann,,Ben,\n,Bid,Score,Bid,Score\n14.3.2024,1,6,1,0\n14.3.2024,0,0,0,5\n14.3."
                          "2024,1,6,0,0\n") == std::vector<Numbers>{{12, 5}});
}

TEST_CASE("running totals that fall to about 0 begin no game, if its number and its hand sizes go on") {
    CHECK(totals_of_games("Match,Ann bid,Ann tricks,Ann total,Ben bid,Ben tricks,Ben "
                          "total\n1,3,1,-20,4,3,-10\n1,0,1,-30,2,2,30\n1,0,0,-10,1,2,20\n1,1,1,20,1,0,10\n1,"
                          "0,1,10,1,1,40\n1,0,1,0,1,2,30\n1,0,1,-10,1,3,10\n") ==
          std::vector<Numbers>{{-10, 10}});
}

TEST_CASE("a game may be given up after its first round") {
    CHECK(
        totals_of_games(
            "Round,Cards,Ann,Ben,Cy\n1,4,12,0,11\n2,3,12,12,22\n3,2,22,23,22\n4,1,33,33,22\n1,4,0,13,10\n") ==
        std::vector<Numbers>{{33, 33, 22}, {0, 13, 10}});
    CHECK(totals_of_games("Ann,Ben,Cy,Dee\n1/2=-10,5/4=-10,2/1=-10,3/3=50\n\n0/1=-10,1/1=30,5/5=70,3/3=50\n3/"
                          "3=40,2/2=70,1/1=100,5/3=30\n") ==
          std::vector<Numbers>{{-10, -10, -10, 50}, {40, 70, 100, 30}});
}

TEST_CASE("large points in tens are not taken for running totals") {
    check_both_ways(
        "Round,Tom,Bo,Sven\n1,50,10,50\n2,50,100,100\n3,50,10,20\n4,50,20,20\n5,150,150,10\n6,200,100,20\n7,"
        "150,200,150\n",
        {{700, 590, 370}});
}

TEST_CASE("the numbers of the rounds are no names, whatever language stands beside them") {
    const auto read = read_games(
        "Giocatore,R1 chiamata,R1 punti,R2 chiamata,R2 punti,R3 chiamata,R3 punti,R4 chiamata,R4 punti\n"
        "Ann,2,12,1,12,0,22,1,33\nBen,0,0,2,12,1,23,0,33\nCy,1,11,1,22,0,22,1,22\n");
    CHECK(read.layout.value().tables.at(0).rounds == RoundsRun::across);
}

TEST_CASE("what each hand could have scored is not its points") {
    CHECK(totals_of_games(
              "Name,Round,Bud,Poäng,Möjligt\nAnn,1,2,12,12\nAnn,2,1,0,11\nAnn,3,0,10,10\nAnn,4,1,11,11\n"
              "Ben,1,0,0,10\nBen,2,2,12,12\nBen,3,1,11,11\nBen,4,0,10,10\n"
              "Cy,1,1,11,11\nCy,2,1,11,11\nCy,3,0,0,10\nCy,4,1,0,11\n") == the_game);
}

TEST_CASE("a hand size under an unknown word is no player, although another column comes before it") {
    check_asks<sheet_note::UnclearColumn>(
        "Date,Minutes,Rundy,Ann,Ben\n2025-01-14,43,6,11,4\n2025-02-14,56,6,-1,3\n2025-03-14,75,6,-4,6\n2025-"
        "04-14,48,6,9,3\n");
}

TEST_CASE("two games whose rounds take turns are told apart by their numbers") {
    std::string sheet = "Game," + cards_and_names;
    for (const std::string& round : text::split(pairs_by_cards, '\n')) {
        for (const char* game : {"1,", "2,"}) sheet += round.empty() ? "" : game + round + '\n';
    }
    CHECK(totals_of_games(sheet) == std::vector{the_game.front(), the_game.front()});
}

TEST_CASE("the only bid of two digits may have a rule of its own") {
    CHECK(totals_of_games(
              "Cards,Ann,Ben,Cy\n12,11/11=111,0/1=0,0/0=10\n11,3/3=13,4/4=14,3/4=0\n10,2/2=12,4/5=0,3/3=13\n"
              "9,3/3=13,3/3=13,2/3=0\n") == std::vector<Numbers>{{149, 27, 23}});
}

}  // namespace
}  // namespace ohhell::test
