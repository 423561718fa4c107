// Sheets whose lines have words for labels, or whose cells have marks in place of figures.

#include "db/formats/layouts/layout_toml.hpp"
#include "tests/db/paper_game.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("rounds may be labelled with words alone") {
    check_both_ways("Round,Ann,Ben,Cy\nI,12,0,11\nII,0,12,11\nIII,10,11,0\nIV,11,10,0\nTotal,33,33,22\n",
                    the_game);
    check_both_ways("Round,Ann bid,Ann tricks,Ben bid,Ben tricks\nI,1,1,1,0\nII,0,0,1,2\nIII,2,2,2,1\n",
                    {{33, 0}});
}

TEST_CASE("a line with a word for its label is a round, if the line of totals counts it") {
    const std::string points = "Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\nBlind,10,11,0\n3,11,10,0\n";
    check_both_ways(points + "Total,33,33,22\n", the_game);
    check_asks<sheet_note::UnclearLine>(points, 4);
    check_asks<sheet_note::UnclearLine>(points + "Total,23,22,22\n", 4);
    check_both_ways("Cards,Ann,Ben,Cy\n4,12,0,11\n3,12,12,22\n2,22,23,22\nBlind,33,33,22\nTotal,33,33,22\n",
                    the_game);
}

TEST_CASE("a line that the user keeps among the rounds does not give the last running totals") {
    const Layout layout =
        must(read_layout("[[table]]\nround = 'A2'\nplayer = ['B1', 'C1', 'D1']\n"
                         "total = ['B2', 'C2', 'D2']\nkeep = 4"));
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n1,12,0,11\n2,12,12,22\nBlind,22,23,22\n3,33,33,22\n",
                          {.layout = layout}) == the_game);
}

TEST_CASE("running totals may start from the same figure for everybody") {
    const std::string top = ",Ann,,Ben,,Cy\nCards,Bid,Total,Bid,Total,Bid,Total\n";
    const std::string rounds =
        "4,2,112,0,100,1,111\n3,1,112,2,112,1,122\n2,0,122,1,123,0,122\n1,1,133,0,133,1,122\n";
    CHECK(totals_of_games(top + "Start,,100,,100,,100\n" + rounds) == std::vector<Numbers>{{133, 133, 122}});
    // These may be the totals of an earlier game.
    check_asks<sheet_note::UnclearLine>(top + "Start,,100,,90,,100\n" + rounds, 3);
}

TEST_CASE("running totals may be brought forward to the next page") {
    const std::string top = "Round,Ann total,Ben total,Cy total\n";
    CHECK(totals_of_games(top + "1,12,0,11\n2,12,12,22\n\n" + top +
                          "b/f,12,12,22\n3,22,23,22\n4,33,33,22\n") == the_game);
}

TEST_CASE("a ditto mark repeats the score above it") {
    CHECK(totals_of_games("Round,Ann points,Ben points\n1,10,0\n2,〃,11\n3,11,〃\n4,〃,12\n5,0,〃\n") ==
          std::vector<Numbers>{{42, 46}});
    CHECK(totals_of_games("Year,Ann,Ben,Cy\n2001,120,98,77\n2002,〃,133,90\n") ==
          std::vector<Numbers>{{120, 98, 77}, {120, 133, 90}});
    check_both_ways(cards_and_names + "4,12,0,11\n3,〃,12,22\n2,22,23,〃\n1,33,33,〃\n", the_game);
}

TEST_CASE("a last round with dashes for all its bids was played, if dashes stand for 0 before it") {
    CHECK(totals_of_games(
              "Cards,Ann,,Ben,\n,Bid,Points,Bid,Points\n4,2,12,-,0\n3,1,0,2,12\n2,-,10,1,11\n1,-,10,-,0\n") ==
          std::vector<Numbers>{{32, 23}});
}

TEST_CASE("a failed formula within a heading is no name") {
    check_asks<sheet_note::ErrorCell>(
        "Round,Ann bid,Ann tricks,#REF! bid,#REF! tricks\n1,1,1,1,0\n2,0,0,1,2\n");
}

TEST_CASE("a player whose bids rise and fall like hand sizes is still a player") {
    check_both_ways(
        ",1,,2,,3,,4,,5,\nAnn,1,1,1,1,2,2,1,1,1,1\n,,11,,22,,34,,45,,56\nBen,1,0,2,0,2,0,2,1,0,1\n"
        ",,0,,0,,0,,0,,0\nCy,0,0,2,1,1,1,2,2,3,3\n,,10,,10,,21,,33,,46\n",
        {{56, 0, 46}});
}

TEST_CASE("a layout for hands of 1, 2 and 3 cards reads a sheet whose hands count down") {
    const SheetOptions options{.layout =
                                   must(read_layout("[[table]]\nround = 'A2'\nplayer = ['B1', 'C1', 'D1']\n"
                                                    "total = ['B2', 'C2', 'D2']"))};
    CHECK(totals_of_games(",Ann,Ben,Cy\n" + totals_by_cards, options) == the_game);
    // Here the newest round is on top.
    CHECK(totals_of_games("Round,Ann,Ben,Cy\n4,70,80,60\n3,80,90,70\n2,90,92,85\n1,100,95,99\n", options) ==
          std::vector<Numbers>{{70, 80, 60}});
    CHECK(totals_of_games(",Ann,Ben,Cy\n4,33,33,22\n3,22,23,22\n2,12,12,22\n1,12,0,11\n", options) ==
          the_game);
}

TEST_CASE("a layout for two games side by side does not drop a second game that has moved") {
    const SheetOptions options{
        .layout =
            read_games("Round,Ann,Ben,Cy,,Round,Ann,Ben,Cy\n1,12,0,11,,1,0,10,11\n2,0,12,11,,2,12,0,10\n"
                       "3,10,11,0,,3,0,13,10\n4,11,10,0,,4,11,0,10\n")
                .layout};
    CHECK(such<sheet_note::LayoutDoesNotFit>(
              problems_in("Round,Ann,Ben,,Round,Cy,Dee\n1,0,11,,1,0,10\n2,12,12,,2,0,12\n3,13,0,,3,12,11\n",
                          options))
              .size() == 1);
}

TEST_CASE("opening totals are not skipped unless the later totals go on from them") {
    const std::string top = "Round,Ann total,Ben total,Cy total\n";
    CHECK_FALSE(
        problems_in(top + "1,12,0,11\n2,12,12,22\n\n" + top + "b/f,12,12,22\n3,10,11,10\n4,21,21,10\n")
            .empty());
    check_asks<sheet_note::UnclearLine>(
        top + "Start,50,50,50\n1,12,0,11\n2,12,12,22\n3,22,23,22\n4,33,33,22\n", 2);
}

TEST_CASE("the season so far is no round, although the line of totals counts it") {
    check_asks<sheet_note::UnclearLine>(
        cards_and_names + points_by_cards + "Previous,80,75,91\nTotal,113,108,113\n", 6);
    check_asks<sheet_note::UnclearLine>(
        cards_and_names + totals_by_cards + "Season,133,120,97\nTotal,133,120,97\n", 6);
}

TEST_CASE("among numbered games, one that has a name is not skipped") {
    check_asks<sheet_note::UnclearLine>(
        "Game,Ann,Ben,Cy\n1,120,98,77\n2,99,133,90\nMums place,111,70,93\n3,79,103,95\n", 4);
    check_asks<sheet_note::UnclearLine>(
        "Game,Ann,Ben,Cy\n1,120,98,77\n2,99,133,90\nXmas game,111,70,93\n3,101,88,140\n", 4);
}

TEST_CASE("a heading in the corner does not show which way the names run, if it stands over words") {
    check_asks<sheet_note::TwoReadings>(
        "Game,Easter,Summer,Xmas\nAnn,120,98,77\nBen,99,133,90\nCy,101,88,140\n");
}

TEST_CASE("rounds that each have a time of day are one game") {
    CHECK(totals_of_games("Date,Rounds,Ann,Ben,Cy\n2001-03-20 19:30,1,12,0,11\n2001-03-20 19:36,2,0,12,11\n"
                          "2001-03-20 19:44,3,10,11,0\n2001-03-20 19:50,4,11,10,0\n") == the_game);
}

TEST_CASE("a ditto mark repeats no sums, and nothing from another page or another game") {
    const std::string points = "Round,Ann points,Ben points\n1,10,0\n2,12,12\n";
    check_asks<sheet_note::NotANumber>(points + "3,11,11\nSubtotal,33,23\n4,〃,0\n5,0,11\n", 6);
    check_asks<sheet_note::NotANumber>(points + "\nRound,Ann points,Ben points\n3,〃,11\n4,0,10\n", 6);
    CHECK(totals_of_games("Round,Ann total,Ben total,Cy "
                          "total\n1,10,0,11\n2,22,12,11\n3,33,23,23\n1,〃,10,11\n2,〃,10,23\n3,11,22,23\n") ==
          std::vector<Numbers>{{33, 23, 23}, {11, 22, 23}});
}

TEST_CASE("a line labelled Final has the sums only if it agrees with the rounds") {
    const std::string totals = "Round,Ann,Ben,Cy\n1,12,0,11\n2,12,12,22\n3,22,23,22\n";
    check_asks<sheet_note::UnclearLine>(totals + "Final,33,23,22\n", 5);
    check_both_ways(totals + "4,33,33,22\nFinal,33,33,22\n", the_game);
    check_asks<sheet_note::UnclearLine>("Round,Ann,Ben,Cy\n1,12,0,11\n2,0,12,11\n3,10,11,0\nFinal,11,10,0\n",
                                        5);
}

TEST_CASE("the rounds' numbers are no player, where they come again beside each kind of figure") {
    CHECK(totals_of_games(
              "Bids,,,,,Tricks\nHand,Ann,Ben,Cy,,Hand,Ann,Ben,Cy\n1,2,0,1,,1,2,1,1\n2,1,2,1,,2,0,2,1\n"
              "3,0,1,0,,3,0,1,1\n4,1,0,1,,4,1,0,0\n") == the_game);
}

TEST_CASE("words that stand before every name in the headings are no part of the names") {
    const Game game = game_in("Round,Bid by Ann,Won by Ann,Bid by Ben,Won by Ben\n1,1,1,1,0\n2,0,0,1,2\n");
    CHECK(game.name_of(Participant{0}) == "Ann");
    CHECK(game_in("Round,van Dijk bid,van Dijk won,van Dam bid,van Dam won\n1,1,1,1,0\n2,0,0,1,2\n")
              .name_of(Participant{0}) == "van Dijk");
    CHECK(game_in("Round,Aunt Jo bid,Aunt Jo won,Aunt Sue bid,Aunt Sue won\n1,1,1,1,0\n2,0,0,1,2\n")
              .name_of(Participant{0}) == "Aunt Jo");
}

TEST_CASE("a name may stand over a mark for the dealer") {
    CHECK(totals_of_games("Cards,Ann,,,Ben,,,Cy,,\n,D,Bid,Total,D,Bid,Total,D,Bid,Total\n4,D,2,12,,0,0,,1,"
                          "11\n3,,1,12,D,2,12,,1,22\n"
                          "2,,0,22,,1,23,D,0,22\n1,D,1,33,,0,33,,1,22\n") == the_game);
}

TEST_CASE("hand sizes under a word that we do not know may stand before each bid and its name") {
    check_both_ways(
        "Deal,Size,Guess,Ann,Guess,Ben,Guess,Cy\n1,4,2,12,0,0,1,11\n2,3,1,12,2,12,1,22\n3,2,0,22,1,23,0,"
        "22\n4,1,1,33,0,33,1,22\n",
        the_game);
}

}  // namespace
}  // namespace ohhell::test
