#include "tests/db/paper_game.hpp"

// A game may go on below its headings, which come again at the top of a page.

namespace ohhell::test {
namespace {

const std::string first_page = "Ann,Ben,Cy\n12,0,11\n0,12,11\n10,11,0\n11,10,0\n";

/// With the first line below the second headings marked as the same game's.
std::vector<Numbers> totals_when_joined(const std::string& sheet, int line) {
    Layout layout = read_games(sheet).layout.value();
    layout.tables.front().marks[line - 1] = LineMark::entry;
    return totals_of_games(sheet, {.layout = layout});
}

}  // namespace

TEST_CASE("a short last page under bare names is neither dropped nor taken for a game") {
    const std::string one_round = first_page + "Ann,Ben,Cy\n10,0,10\n";
    check_asks<sheet_note::UnclearGameBreak>(one_round, 7);
    CHECK(totals_when_joined(one_round, 7) == std::vector<Numbers>{{43, 33, 32}});
    check_asks<sheet_note::UnclearGameBreak>(first_page + "Final round\nAnn,Ben,Cy\n10,0,10\n", 8);
    check_asks<sheet_note::UnclearGameBreak>(first_page + "Final round\nAnn,Ben,Cy\n1,2,1\n", 8);
    const std::string two_rounds = one_round + "0,11,10\n";
    check_asks<sheet_note::UnclearGameBreak>(two_rounds, 7);
    CHECK(totals_when_joined(two_rounds, 7) == std::vector<Numbers>{{43, 44, 42}});
    const std::string running = "Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n\nAnn,Ben,Cy\n43,33,32\n";
    check_asks<sheet_note::UnclearGameBreak>(running, 8);
    CHECK(totals_when_joined(running, 8) == std::vector<Numbers>{{43, 33, 32}});
}

TEST_CASE("the result below bare names is no last page") {
    CHECK(totals_of_games(first_page + "\nFinal standings\nAnn,Ben,Cy\n1,1,3\n") == the_game);
    CHECK(totals_of_games(first_page + "\nAnn,Ben,Cy\n33,33,22\n") == the_game);
    CHECK(totals_of_games("Ann,Ben,Cy\n12,0,11\n12,12,22\n22,23,22\n33,33,22\n\nAnn,Ben,Cy\n33,33,22\n",
                          {.scores = ScoresAre::running_totals}) == the_game);
}

TEST_CASE(
    "a long page under bare names is another game, unless a caption or the sums suggest that it is not") {
    CHECK(totals_of_games(first_page + '\n' + first_page) ==
          std::vector<Numbers>{{33, 33, 22}, {33, 33, 22}});
    for (const char* caption : {"Page 2\n", "# Page 2\n", "Christmas,Page 2\n", "Christmas,continued\n",
                                "Oh Hell,Page two,Christmas\n"})
        check_asks<sheet_note::UnclearGameBreak>(first_page + caption + first_page, 8);
    check_asks<sheet_note::UnclearLine>(first_page + "\nAnn,Ben,Cy\n33,33,22\n10,0,11\n", 8);
    check_asks<sheet_note::UnclearLine>(first_page + '\n' + first_page + "66,66,44\n", 12);
}

TEST_CASE("one round below headings that come again is the last round only if its size is the next") {
    const std::string down_and_up =
        cards_and_names + "2,2/2,0/0,1/0\n1,0/0,1/1,1/0\n2,1/1,0/1,0/0\n\n" + cards_and_names;
    CHECK(totals_of_games(down_and_up + "2,0/0,2/2,1/0\n") ==
          std::vector<Numbers>{{33, 21, 10}, {10, 12, 0}});
    CHECK(totals_of_games(down_and_up + "3,0/0,2/2,2/1\n") == std::vector<Numbers>{{43, 33, 10}});
    check_asks<sheet_note::UnclearGameBreak>(
        cards_and_names + "2,2/2,0/0,1/0\n2,1/1,0/1,0/0\n\n" + cards_and_names + "2,0/0,2/2,1/0\n", 6);
}

TEST_CASE("a game that begins with one card twice may end so on a new page") {
    const std::string sheet = cards_and_names + "1,11,10,0\n1,0,10,11\n2,12,0,10\n2,0,11,11\n1,10,0,11\n\n" +
                              cards_and_names + "1,11,10,0\n";
    check_asks<sheet_note::UnclearGameBreak>(sheet, 9);
    CHECK(totals_when_joined(sheet, 9) == std::vector<Numbers>{{44, 41, 43}});
}

}  // namespace ohhell::test
