// The marks and words that families have of their own for a hand.

#include <fmt/format.h>

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("the tricks of a miss may stand in brackets, beside a tick for a bid made") {
    check_both_ways(
        cards_and_names + "4,✓ 2,✗ 0 (1),✓ 1\n3,✗ 1 (0),✓ 2,✓ 1\n2,✓ 0,✓ 1,✗ 0 (1)\n1,✓ 1,✓ 0,✗ 1 (0)\n",
        the_game);
}

TEST_CASE("brackets hold the score if the bids that were made have them too") {
    check_both_ways(cards_and_names +
                        "4,✓ 2 (12),✗ 0 (0),✓ 1 (11)\n3,✗ 1 (0),✓ 2 (12),✓ 1 (11)\n"
                        "2,✓ 0 (10),✓ 1 (11),✗ 0 (0)\n1,✓ 1 (11),✓ 0 (10),✗ 1 (0)\n",
                    the_game);
}

TEST_CASE("a bid that was made may be marked ok") {
    check_both_ways(
        cards_and_names + "4,ok 2,X 0/1,ok 1\n3,X 1/0,ok 2,ok 1\n2,ok 0,ok 1,X 0/1\n1,ok 1,ok 0,X 1/0\n",
        the_game);
}

TEST_CASE("a bare bid was made, where only the misses have their tricks") {
    check_both_ways(cards_and_names + "4,2,0/1,1\n3,1/0,2,1\n2,0,1,0/1\n1,1,0,1/0\n", the_game);
    check_both_ways(cards_and_names + "4,2,0/1,1\n3,1/0,2,1\n2,0,1,0/1\n1,1,0,1/0\n,33,33,22\n", the_game);
}

TEST_CASE("among bare bids, a column with no miss is neither dropped nor made a player unasked") {
    // Ann may have made every bid.
    check_asks<sheet_note::UnclearColumn>("Round,Ann,Ben,Cy\n1,2,0/1,1\n2,0,1/2,1\n3,0,1,0/1\n4,1,0,1/0\n");
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann,Ben,Cy,Jokers\n1,2,0/1,1,0\n2,1/0,2,1,1\n3,0,1,0/1,0\n4,1,0,1/0,1\n");
    // The tricks fill the hands with Eve and without her.
    const std::string rounds = "4,2,0/1,1,0\n3,1/0,2,1,0\n2,0,1,0/1,0\n1,1,0,1/0,0\n";
    check_asks<sheet_note::UnclearColumn>("Cards,Ann,Ben,Cy,Eve\n" + rounds);
    check_both_ways("Cards,Ann,Ben,Cy,Player 4\n" + rounds, the_game);
}

TEST_CASE("where a bid made has only its points, a missed bid is not taken for points") {
    check_asks<sheet_note::TwoReadings>(
        "Round,Ann,Ben,Cy\n1,12,0/1,11\n2,1/0,12,11\n3,10,11,0/1\n4,11,10,1/0\n");
    CHECK_FALSE(problems_in("Round,Ann,Ben,Cy\n1,7,0/1,7\n2,7,0/1,6\n3,1/0,7,6\n4,5,6,0/1\n").empty());
}

TEST_CASE("points are read where only the bids that were made stand beside them") {
    check_both_ways(
        "Round,Ann,Ben,Cy\n1,12 (2),0,11 (1)\n2,0,12 (2),11 (1)\n3,10 (0),11 (1),0\n4,11 (1),10 (0),0\n",
        the_game);
}

TEST_CASE("a name that begins with a figure is not dropped unasked") {
    for (const std::string names :
         {"2Pac,Ben,Cy", "Ann,50 Cent,Cy", "Ann,Ben,3. Cy", "Ann,Ben,2 Fast for You Eddie"})
        check_asks<sheet_note::UnclearColumn>(fmt::format("Cards,{}\n{}", names, points_by_cards));
}

TEST_CASE("a name like a heading or a round's label is not dropped unasked") {
    for (const std::string names : {"Media,Ben,Cy", "Ann,Media,Cy", "Ann,Ben,Media", "Ann,Ben,Count",
                                    "Time,Ben,Cy", "7up,Ben,Cy", "Ann,Ben,R2"})
        check_asks<sheet_note::UnclearColumn>(fmt::format("Cards,{}\n{}", names, points_by_cards));
    check_asks<sheet_note::UnclearColumn>("Date,Ann,Ben,Media\n2023-12-25,43,23,44\n");
}

TEST_CASE("a question about a name gives the name's own cell") {
    const auto questions =
        such<sheet_note::UnclearColumn>(problems_in("Cards,Ann,Ben,50 Cent\n" + points_by_cards));
    REQUIRE(questions.size() == 1);
    CHECK(std::get<sheet_note::UnclearColumn>(questions.front().what).address == "D1");
}

TEST_CASE("a column with the players' average, rounded either way, is no player") {
    check_both_ways("Cards,Ann,Ben,Cy,Media\n4,12,0,11,8\n3,0,12,11,7\n2,10,11,0,7\n1,11,10,0,7\n", the_game);
}

TEST_CASE("bare bids are an open round, where bids that were made have their tricks") {
    const Game game = game_in(cards_and_names + "4,2/2,0/1,1/1\n3,1/0,2/2,1/1\n2,0/0,1/1,0/1\n1,1,0,1\n");
    CHECK(totals_in(game) == Numbers{22, 23, 22});
}

TEST_CASE("a column that has 1 for a bid made and nothing for a miss has no tricks") {
    CHECK(totals_of_games("Player,Round,Bid,Score,Made\nAnn,1,2,12,1\nBen,1,0,0,\nAnn,2,1,0,\nBen,2,2,12,1\n"
                          "Ann,3,0,10,1\nBen,3,1,11,1\nAnn,4,1,11,1\nBen,4,0,10,1\n") ==
          std::vector<Numbers>{{33, 33}});
}

TEST_CASE("trumps may be the suits of a Spanish or a German pack") {
    const Game game = game_in(
        "Cartas,Triunfo,Ann,Ben\n4,Oros,2/2,0/2\n3,Copas,1/1,1/2\n2,Eichel,0/0,1/2\n1,Laub,1/1,1/0\n");
    Strings trumps;
    for (const Round& round : game.rounds) trumps.push_back(round.trump.value().name);
    CHECK(trumps == Strings{"diamonds", "hearts", "clubs", "spades"});
}

TEST_CASE("an absence may be written in several words") {
    CHECK(totals_of_games("Jahr,Ann,Ben,Cy\n2019,100,90,nicht dabei\n2020,70,95,110\n") ==
          std::vector<Numbers>{{100, 90}, {70, 95, 110}});
}

}  // namespace
}  // namespace ohhell::test
