#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

// Targets and tie-breaks: the rules under which the totals decide how long a game is.
namespace ohhell::test {
namespace {

/// For Ann and Ben, with no hook.
Table table_for_two(const std::string& toml) {
    return {house_rules("bidding.hook = false\n" + toml), 2};
}

Table with_tie_breaks(const std::string& toml) {
    return table_for_two("scoring.tie = 'extra-hands'\n" + toml);
}

}  // namespace

TEST_CASE("reaching the target ends the game with that round") {
    Table table = table_for_two("[hands]\nlist = [1, 2, 3, 4]\ntarget = 23");
    table.rounds({"1/1 1/0", "2/2 0/0"});
    CHECK(table.game().finished());
    CHECK_FALSE(table.game().ended_early());
    CHECK(table.hand_sizes() == Numbers{1, 2});
    table.undo();
    CHECK(table.hand_sizes() == Numbers{1, 2, 3, 4});
}

TEST_CASE("short of the target the plan repeats, while the deal and the trumps go on in turn") {
    Table table = table_for_two("trump.cycle = ['S', 'H']\n[hands]\nlist = [1, 2, 3]\ntarget = 37");
    table.rounds({"1/1 1/0", "2/2 1/0", "3/3 1/0"});
    CHECK(table.hand_sizes() == Numbers{1, 2, 3, 1, 2, 3});
    CHECK(table.current().dealer == ann);
    CHECK(table.current().trump == Trump{"hearts"});
}

TEST_CASE("where the lowest wins, who reaches the target has lost") {
    Table table = table_for_two("hands.target = 3\n[scoring]\nmade = 0\nmissed = 'off'\nlowest_wins = true");
    table.round("2/5 4/5");
    CHECK(table.game().finished());
    CHECK(table.ranks() == Numbers{2, 1});
}

TEST_CASE("no game goes past 200 rounds") {
    for (const char* endless : {"hands.target = 1", "scoring.tie = 'extra-hands'"}) {
        Table table = table_for_two(std::string("hands.list = [1, 1, 1]\n") + endless);
        for (int round = 1; round <= 200; ++round) table.play(table.correction(round, "0/1 1/0"));
        CHECK(table.game().finished());
        CHECK(table.game().rounds.size() == 200);
    }
}

TEST_CASE("a correction below the target takes the plan up where it stopped") {
    Table table = table_for_two("[hands]\nlist = [1, 2, 3]\ntarget = 11");
    table.round("1/1 1/0");
    table.play(table.correction(1, "0/1 1/0"));
    CHECK(table.hand_sizes() == Numbers{1, 2, 3});
    CHECK(table.current().dealer == ann);
}

TEST_CASE("a correction that reaches the target ends the game") {
    Table table = table_for_two("[hands]\nlist = [1, 2, 3]\ntarget = 11");
    table.round("0/1 1/0");
    SUBCASE("at once") {
        table.play(table.correction(1, "1/1 1/0"));
        CHECK(table.hand_sizes() == Numbers{1});
    }
    SUBCASE("after a round that has begun") {
        table.bid(ben, 0);
        table.play(table.correction(1, "1/1 1/0"));
        table.round("0/1 0/1");
        CHECK(table.hand_sizes() == Numbers{1, 2});
    }
    CHECK(table.game().finished());
}

TEST_CASE("a tie for the win deals the last hand size again until it is broken") {
    Table table = with_tie_breaks("hands.list = [4, 2]");
    table.round("2/2 2/2");
    CHECK(table.hand_sizes() == Numbers{4, 2});
    table.round("1/1 1/1");
    CHECK(table.current().tie_break);
    CHECK(table.current().dealer == ben);
    table.rounds({"0/1 0/1", "0/1 1/1"});
    CHECK(table.game().finished());
    CHECK(table.hand_sizes() == Numbers{4, 2, 2, 2});
    CHECK(table.ranks() == Numbers{2, 1});
}

TEST_CASE("a tie for second place, or in a game ended early, stands") {
    Table three(house_rules("hands.list = [1]\nscoring.tie = 'extra-hands'"), 3);
    three.round("1/1 1/0 1/0");
    CHECK(three.game().finished());

    Table two = with_tie_breaks("hands.list = [2]");
    two.round("1/1 1/1");
    two.play(EndGame{});
    CHECK(two.game().finished());
    CHECK(two.ranks() == Numbers{1, 1});
}

TEST_CASE("a late bonus can make a tie-break and unmake it") {
    Table table = with_tie_breaks("hands.list = [1]\nscoring.bonus = 'always'");
    table.round("1/1 0/0");
    table.play(GiveBonus{RoundNumber{1}, ben, 1});
    CHECK(table.hand_sizes() == Numbers{1, 1});
    table.play(GiveBonus{RoundNumber{1}, ben, 2});
    CHECK(table.hand_sizes() == Numbers{1});
}

TEST_CASE("a tie-break follows a corrected hand size") {
    Table table = with_tie_breaks("hands.list = [2]");
    table.round("1/1 1/1");
    WriteRound four_cards = table.correction(1, "2/2 2/2");
    four_cards.contents.cards = 4;
    table.play(four_cards);
    CHECK(table.hand_sizes() == Numbers{4, 4});
}

TEST_CASE("a tie-break is on the forehead if all one-card hands are") {
    for (const std::string which : {"all", "last"}) {
        Table table = with_tie_breaks("hands.list = [1]\nhands.forehead = '" + which + "'");
        table.round("0/1 1/0");
        CHECK(table.current().forehead == (which == "all"));
    }
}

TEST_CASE("a tie at the target is played off") {
    Table table = with_tie_breaks("scoring.missed = '-10*off'\n[hands]\nlist = [2, 3, 4]\ntarget = 11");
    table.rounds({"1/1 1/1", "0/2 1/0"});
    CHECK(table.totals() == Numbers{-9, 1});
    CHECK(table.hand_sizes() == Numbers{2, 2});

    SUBCASE("and decides, though it leaves both below the target") {
        CHECK(table.game().finished());
    }
    SUBCASE("but play goes on if a correction shows that nobody had reached it") {
        table.play(table.correction(1, "0/1 0/1"));
        CHECK(table.hand_sizes() == Numbers{2, 2, 3, 4});
    }
}

}  // namespace ohhell::test
