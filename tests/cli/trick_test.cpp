#include "tests/cli/terminal.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(Terminal, "trick says who wins and why") {
    CHECK(json({"trick", "--trump", "hearts", "7S", "AS", "2H", "KD"}) ==
          Json{{"winner", 3}, {"card", "2H"}});
    CHECK(json({"trick", "--trump", "none", "7s", "10s", "AH"}) == Json{{"winner", 2}, {"card", "10S"}});
    CHECK(json({"trick", "--trump", "C", "--decks", "2", "2S", "AS", "AS"})["winner"] == 2);
    CHECK(json({"trick", "--trump", "H", "7S", "--holding", "2S AH"})["may_play"] == Json{"2S"});
    check_says(output({"trick", "--trump", "H", "7S", "2H"}), {"Card 2, the 2♥, wins", "only trump"});
}

TEST_CASE_FIXTURE(Terminal, "trick refuses by name") {
    check_fails(1, {"trick", "--trump", "H", "7S", "11H"}, {"“11H” is not a card"});
    check_fails(1, {"trick", "--trump", "H", "7S", "7s"}, {"7S cannot come twice"});
    check_fails(1, {"trick", "--trump", "cups", "7S"}, {"“cups” is not a suit"});
    check_fails(2, {"trick", "7S"}, {"--trump"});
}

}  // namespace ohhell::test
