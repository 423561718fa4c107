// Sheets in which a player looks like a label, or a label like a player.

#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a name over figures that are only roughly like the rounds' numbers or sizes brings a question") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,,Nota,Ben,Cy\n1,Bid,2,3,2\n,Points,0,1,3\n2,Bid,3,0,3\n,Points,1,10,2\n3,Bid,2,1,2\n"
        ",Points,1,0,1\n4,Bid,1,0,1\n,Points,0,10,11\nResult,,2,21,17\n");
    check_asks<sheet_note::UnclearColumn>(
        ",,,,,,Result,,,,,,,,Result\nMano,5,4,3,2,7,7,,Mano,-2,5,11,10,16,16\n"
        "Ben,-1,4,3,8,13,13,,Ben,6,5,10,17,16,16\nCy,7,5,11,16,15,15,,Cy,-1,5,4,9,14,14\n");
    check_asks<sheet_note::UnclearColumn>(
        "Ann,Game,Cy\n6,7,-1\n12,6,4\n11,4,3\n10,9,8\n15,8,14\n20,7,21\n19,6,20\n");
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,Ben,Cy\n1,7,-1,7\n2,6,-2,12\nSubtotal,6,-2,12\n3,5,3,18\n4,4,8,25\n5,3,13,31\n"
        ",3,13,31\n,Ann,Ben,Cy\n1,6,-1,8\n2,4,6,13\nSubtotal,4,6,13\n3,10,5,12\n4,9,4,11\n5,14,9,10\n"
        ",14,9,10\n");
}

TEST_CASE("a name over figures that follow from the others by chance brings a question") {
    // The lowest, in most rounds.
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,Total,Cy,Dee,Great Aunt Eli\n,-10,-10,-10,20,-10\n,-20,-20,-20,40,10\n"
        ",-30,-30,-30,70,30\n,-40,-10,0,60,20\nTotal,-40,-10,0,60,20\n");
    // The sum, in most rounds.
    check_asks<sheet_note::UnclearColumn>(
        ",Points,Points,Points,Points,Points,Rank\nAnn,0,0,0,0,10,3\nBen,0,11,22,33,33,2\n"
        "Total,11,11,22,33,43,1\n");
    // The sum, in all of a few rounds.
    check_asks<sheet_note::UnclearColumn>(
        "Round,Cards,Ann,Ben,Cy\n1,1,-10,30,20\n2,2,-20,60,40\nSubtotal,,-20,60,40\n3,3,10,50,60\n"
        "4,4,50,30,80\n5,5,30,80,110\n6,2,0,0,0\n7,3,0,0,0\n");
    // Small figures under a word for a bid.
    check_asks<sheet_note::UnclearColumn>(
        "Round,1,2,3,4,5,6,7\nCards,1,2,3,4,3,2,1\n"
        ",Points,Points,Points,Points,Points,Points,Points\nAnn,9,18,15,24,33,30,27,27\n"
        "Bet,7,4,11,8,5,2,9,9\nCy,-3,6,3,0,9,24,33,33\n");
}

TEST_CASE("tricks with no heading that add up by chance do not show that nobody is missing") {
    check_asks<sheet_note::UnclearColumn>(
        ",,Ann,,,,Ben,,,,Cy\n1,4,1,0,-4,-4,4,4,28,28,0,0,12,12\n2,3,2,2,20,16,2,1,-4,24,1,0,-4,8\n"
        "3,2,2,1,-4,12,2,1,-4,20,0,0,12,20\n4,1,1,0,-4,8,0,0,12,32,1,1,16,36\n"
        "Score,,,,,8,,,,32,,,,36\n");
    check_asks<sheet_note::UnclearColumn>(
        ",,Ann,,,Ben,,,Cy,,,Dee,,,Great Aunt Eli,,,Fay,,,Gus\n"
        "1,1,1,1,21,0,0,20,0,0,20,1,0,0,0,0,20,0,0,20,0,0,20\n"
        "2,2,2,2,43,0,0,40,0,0,40,0,0,20,2,0,20,0,0,40,2,0,20\n"
        "3,3,2,0,43,0,0,60,3,1,40,2,2,42,0,0,40,2,0,40,2,0,20\n"
        "4,4,1,1,64,0,0,80,0,0,60,0,0,62,1,1,61,3,2,40,0,0,40\n");
}

TEST_CASE("a player whose bids count up is not taken for the rounds") {
    check_both_ways(
        ",Ronda,Ben,Cy\nBid,1,1,0\nPoints,0,11,10\nBid,2,2,0\nPoints,1,12,20\nBid,1,3,0\n"
        "Points,12,14,30\nBid,1,1,1\nPoints,23,16,41\nOutcome,23,16,41\nPosition,2,3,1\n",
        {{23, 16, 41}});
}

TEST_CASE("an earlier game that is hard to read is not skipped in favour of a later one") {
    check_asks<sheet_note::UnclearColumn>(
        ",Ann,,,Mano,,,Cy\n1,1,0,0,3,3,13,1,1,11\n2,0,0,10,2,2,25,0,1,11\n3,0,0,20,2,2,37,1,0,11\n"
        "4,1,0,20,1,0,37,0,1,11\n,,,20,,,37,,,11\n,Ann,,,Mano,,,Cy\n1,0,1,0,0,0,10,2,3,0\n"
        "2,0,0,10,2,3,10,0,0,10\n3,1,0,10,0,1,10,0,1,10\n4,1,0,10,0,0,20,1,1,21\n,,,10,,,20,,,21\n");
}

TEST_CASE(
    "a word that we do not know, over hand sizes that do not change by one, is not taken for a player") {
    check_asks<sheet_note::UnclearColumn>(
        "Kort,Ann,Ben,Cy\n7,12,0,11\n7,0,12,12\n7,10,0,11\n7,11,11,0\n7,10,0,10\n");
    check_asks<sheet_note::UnclearColumn>(
        "Kort,Ann,Ben,Cy\n10,12,0,11\n8,0,12,12\n6,10,0,11\n4,11,11,0\n2,10,0,10\n");
}

TEST_CASE("a word that is nobody's name heads hand sizes that do not come down to 1") {
    check_both_ways("Hand,Ann,Ben,Cy\n7,12,0,13\n6,0,11,12\n5,11,0,0\n4,0,12,10\n3,10,0,11\n",
                    {{33, 23, 46}});
}

TEST_CASE("Rank or Winner over figures that are neither ranks nor the best scores may be a player") {
    check_asks<sheet_note::UnclearColumn>("Cards,Ann,Rank,Cy\n" + points_by_cards);
    check_asks<sheet_note::UnclearColumn>("Year,Ann,Cy,Winner\n2004,120,77,98\n2005,101,80,133\n");
    check_both_ways("Year,Ann,Cy,Winner\n2004,120,77,120\n2005,101,133,133\n", {{120, 77}, {101, 133}});
    check_both_ways("Round,Ann,Cy,Rank\n1,12,0,1\n2,0,11,1\n3,0,10,2\n4,11,0,1\n", {{23, 21}});
}

TEST_CASE("a name with two headings in a language that we do not know is one player") {
    check_both_ways(
        "Runda,Ann Poäng,Ann Totalt,Ben Poäng,Ben Totalt\n1,-20,-20,-10,-10\n2,50,30,50,40\n3,50,80,-10,30\n"
        "4,30,110,50,80\n5,30,140,-10,70\n6,0,140,0,70\n7,0,140,0,70\n",
        {{140, 70}});
}

TEST_CASE("a dash with a space before it is no minus, where no other cell has a score") {
    check_both_ways(cards_and_names + replaced(pairs_by_cards, "/", " -"), the_game);
    check_both_ways(cards_and_names + "4,2-2,0 -1,1 - 1\n3,1 -0,2-2,1 -1\n2,0-0,1-1,0-1\n1,1-1,0-0,1-0\n",
                    the_game);
}

TEST_CASE("a slip in a round's number does not join two games that stand side by side") {
    CHECK(
        totals_of_games(
            "Round,Ann,Ben,Round,Cy,Dee\n1,12,0,1,0,11\n2,0,13,2,10,11\n3,10,10,33,11,0\n4,0,10,4,10,11\n") ==
        std::vector<Numbers>{{22, 33}, {31, 33}});
}

TEST_CASE("a title that begins like a heading is no player") {
    CHECK(
        totals_of_games("Bid whist\nCards,4,3,2,1\nAnn bid,2,1,0,1\nAnn total,12,12,22,33\nBen bid,0,2,1,0\n"
                        "Ben total,0,12,23,33\nCy bid,1,1,0,1\nCy total,11,22,22,22\n") == the_game);
}

TEST_CASE("a name in a heading keeps its brackets") {
    const Game game = game_in("Cards,Bid Jo,Won Jo,Bid Jo (mum),Won Jo (mum)\n2,2,2,1,0\n1,0,0,0,1\n");
    CHECK(game.players.back().name.text() == "Jo (mum)");
}

TEST_CASE("Dag and Ronda are players where all the names come again") {
    for (const std::string name : {"Dag", "Ronda"}) {
        check_both_ways(
            replaced(",Bid,,,Total,,\nCards,Ann,Ben,Cy,Ann,Ben,Cy\n4,2,0,1,12,0,11\n3,1,2,1,12,12,22\n"
                     "2,0,1,0,22,23,22\n1,1,0,1,33,33,22\n",
                     "Ben", name),
            the_game);
    }
}

TEST_CASE("a player who is called as the rounds are does not split the table") {
    CHECK(totals_of_games("Ronda,Ann,Ben,Ronda,Dee,Eli\n1,12,0,10,11,0\n2,0,13,10,10,11\n3,10,10,11,0,10\n4,"
                          "0,10,10,10,11\n") == std::vector<Numbers>{{22, 33, 41, 31, 32}});
}

TEST_CASE("a layout in which the names come twice does not fit a sheet with more players") {
    const Layout layout =
        read_games(
            ",Bid,,,Total,,\nCards,Ann,Ben,Cy,Ann,Ben,Cy\n4,2,0,1,12,0,11\n3,1,2,1,12,12,22\n"
            "2,0,1,0,22,23,22\n1,1,0,1,33,33,22\n")
            .layout.value();
    only<sheet_note::LayoutDoesNotFit>(problems_in(",Bid,,,,Total,,,\nCards,Ann,Ben,Cy,Dee,Ann,Ben,Cy,Dee\n2,"
                                                   "1,0,1,1,11,10,11,0\n1,0,0,0,0,21,20,21,0\n",
                                                   {.layout = layout}),
                                       0);
}

TEST_CASE("a caption begins another game, although the hand sizes go on") {
    const std::string names = "Cards,Ann bid,Ann tricks,Ben bid,Ben tricks\n";
    CHECK(totals_of_games("Game 1\n" + names + "1,1,1,1,0\n2,1,1,2,1\n3,2,2,0,1\n\nGame 2\n" + names +
                          "2,1,1,0,1\n1,0,1,0,0\n") == std::vector<Numbers>{{34, 0}, {11, 10}});
}

TEST_CASE("lines that have the same game's number are its rounds") {
    CHECK(totals_of_games("Game,Ann,Ben,Cy\n101,12,0,11\n101,0,12,11\n101,10,11,0\n101,11,10,0\n") ==
          the_game);
}

TEST_CASE("a game's title may come again on its second page") {
    const std::string page = "Game 2\nCards,Ann,Ben,Cy\n";
    CHECK(totals_of_games(page + "5,12,0,11\n4,0,12,11\n3,10,11,0\n\n" + page + "2,12,0,10\n1,0,11,10\n") ==
          std::vector<Numbers>{{34, 34, 42}});
}

TEST_CASE("a layout that ends where its own sheet's points did leaves no further player out") {
    const Layout layout =
        read_games(
            ",Points,,,Total,,\nRound,Ann,Ben,Cy,Ann,Ben,Cy\n1,12,0,11,12,0,11\n2,0,12,11,12,12,22\n"
            "3,10,11,0,22,23,22\n4,11,10,0,33,33,22\n")
            .layout.value();
    only<sheet_note::LayoutDoesNotFit>(
        problems_in(",Points,,,,Total,,,\nRound,Ann,Ben,Cy,Dee,Ann,Ben,Cy,Dee\n1,12,0,11,10,12,0,11,"
                    "10\n2,0,12,11,10,12,12,22,20\n",
                    {.layout = layout}),
        0);
}

TEST_CASE("two games side by side may have some players in common") {
    CHECK(totals_of_games("Round,Ann,Ben,Cy,,Round,Dee,Cy,Ann\n1,0,0,12,,1,0,13,11\n2,0,11,12,,2,13,10,0\n3,"
                          "0,12,11,,3,0,12,10\n"
                          "4,11,10,0,,4,11,10,11\n5,10,11,10,,5,11,10,10\n") ==
          std::vector<Numbers>{{21, 44, 45}, {35, 55, 42}});
}

TEST_CASE("a gap before the players sets no other game apart") {
    check_both_ways("Ronda,Cartas,,Ann,Ben,Cy\n1,4,,12,0,11\n2,3,,12,12,22\n3,2,,22,23,22\n4,1,,33,33,22\n",
                    the_game);
}

TEST_CASE("a column of names shows that each row is a hand, wherever it stands") {
    CHECK(
        totals_of_games(
            "Runde,Erwartet,Ansage,Punkte,Geschafft,Name\n1,12,2,12,1,Ann\n2,23,1,12,0,Ann\n3,22,0,22,1,Ann\n"
            "4,33,1,33,1,Ann\n1,10,0,0,0,Ben\n2,12,2,12,1,Ben\n3,23,1,23,1,Ben\n4,33,0,33,1,Ben\n"
            "1,11,1,11,1,Cy\n2,22,1,22,1,Cy\n3,32,0,22,0,Cy\n4,33,1,22,0,Cy\n") == the_game);
}

TEST_CASE("bids with a tick on those that were made are not tricks") {
    check_asks<sheet_note::NoPointsOrTricks>(
        "Kort,Ann,Ben,Cy\n1,1 ✔,1,0 ✔\n2,1 ✔,0 ✔,2\n3,2,1,1\n4,2 ✔,1 ✔,2\n5,1 ✔,2 ✔,1\n6,3 ✔,2 ✔,0\n");
}

TEST_CASE("a score that shares a cell with the bid may be below 0, or come first") {
    check_both_ways(
        "Cards,Ann,Ben,Cy\n1,0 20,1 -10,1 30\n2,1 -10,0 20,1 30\n3,2 40,3 -20,0 20\n4,1 30,2 40,2 -10\n",
        {{80, 30, 70}});
    check_both_ways(cards_and_names +
                        "4,12 (2),0 (0),11 (1)\n3,0 (1),12 (2),11 (1)\n2,10 (0),11 (1),0 (0)\n"
                        "1,11 (1),10 (0),0 (1)\n",
                    the_game);
    check_both_ways(
        cards_and_names + "4,2: 12,0: 0,1: 11\n3,1: 0,2: 12,1: 11\n2,0: 10,1: 11,0: 0\n1,1: 11,0: 10,1: 0\n",
        the_game);
}

TEST_CASE("somebody who deals is a player, even if they lead all game") {
    CHECK(totals_of_games("Cards,Dealer,Ann,Ben,Cy,Dee\n4,Ann,0,10,0,11\n3,Ben,11,10,12,21\n2,Cy,21,21,12,"
                          "31\n1,Dee,21,31,23,41\n") == std::vector<Numbers>{{21, 31, 23, 41}});
}

TEST_CASE("a word for a rank is not dropped for having the best scores, nor a dealer for their name") {
    check_asks<sheet_note::UnclearColumn>(
        "Round,Ann,Ben,Pos\n1,0,10,10\n2,10,20,20\n3,20,20,40\n4,20,40,50\n");
    check_asks<sheet_note::UnclearColumn>(
        "Round,Dealer,Ann,Ben,Wins\n1,Ann,12,0,14\n2,Ben,0,12,0\n3,Wins,10,11,15\n4,Ann,11,10,13\n");
    // This dealer also scores as the others do, which leaves no doubt.
    CHECK(totals_of_games(
              "Round,Dealer,Ann,Ben,Wins\n1,Ann,12,0,10\n2,Ben,0,12,0\n3,Wins,10,11,10\n4,Ann,11,10,13\n") ==
          std::vector<Numbers>{{33, 33, 33}});
}

TEST_CASE("Rang over bids and small scores is not dropped as a column of ranks") {
    check_asks<sheet_note::UnclearColumn>(
        "Cards,,Ann,Rang,Cy,Dee,Eli,Fay\n3,Bid,0,1,0,1,0,0\n,Score,5,6,0,6,5,5\n2,Bid,1,0,1,0,1,0\n,Score,6,"
        "5,0,0,6,5\n"
        "1,Bid,0,1,0,0,1,0\n,Score,5,0,5,5,6,5\n");
}

TEST_CASE("ticks beside a column of dealers have no points or tricks") {
    check_asks<sheet_note::NoPointsOrTricks>(
        "Cards,Dealer,Ann,Ben\n6,Ann,1 ✘,1 ✔\n5,Ben,0 ✔,1 ✘\n4,Ann,1 ✘,1 ✔\n3,Ben,0 ✔,3 ✘\n"
        "2,Ann,1 ✘,2 ✘\n1,Ben,1 ✔,1 ✘\n");
}

TEST_CASE("numbered headings are no players, beside a column of names") {
    const std::string sheet =
        "Name,Wager 1,Tricks 1,Score 1,Wager 2,Tricks 2,Score 2,Wager 3,Tricks 3,Score 3\n"
        "Ann,2,2,12,1,0,0,0,0,10\nBen,0,1,0,2,2,12,1,1,11\nCy,1,1,11,1,1,11,0,1,0\n";
    CHECK_FALSE(problems_in(sheet).empty());
    CHECK(totals_of_games(replaced(sheet, "Wager", "Pide")) == std::vector<Numbers>{{22, 23, 22}});
}

TEST_CASE("a word that every player has in a round is not the first player's name") {
    CHECK(totals_of_games(
              ",Max,Ben\nBid,2,0\nConfidence,MAX,MAX\nScore,12,0\nBid,1,2\nConfidence,MAX,MAX\nScore,0,12\n"
              "Bid,0,1\nConfidence,MAX,MAX\nScore,10,11\n") == std::vector<Numbers>{{22, 23}});
}

TEST_CASE("of two headings for the round, the one over its numbers counts") {
    CHECK(totals_of_games("#,Deal,Name,Bid,Tricks\n1,1,Ann,1,1\n1,1,Ben,1,0\n2,2,Ann,0,0\n2,2,Ben,1,2\n"
                          "3,3,Ann,1,1\n3,3,Ben,1,2\n4,2,Ann,2,2\n4,2,Ben,1,0\n5,1,Ann,1,0\n5,1,Ben,1,1\n") ==
          std::vector<Numbers>{{44, 11}});
}

TEST_CASE("two tricks below the first round's number are not the second round's number") {
    CHECK(totals_of_games(
              "Hand,1,,2,,3,,4,,5\nCards,3,,2,,1,,2,,3\nAnn,3,2,2,1,1,1,0,1,2,1\n,,2,,3,,14,,15,,16\n"
              "Ben,1,1,0,1,0,0,1,1,2,2\n,,11,,12,,22,,33,,45\n") == std::vector<Numbers>{{16, 45}});
}

}  // namespace
}  // namespace ohhell::test
