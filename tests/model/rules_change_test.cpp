#include "model/rules/presets.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

Rules four_hands(const std::string& more = "") {
    return house_rules("hands.list = [1, 2, 3, 4]\n" + more);
}

}  // namespace

TEST_CASE("new rules score the whole game, and undo brings the old ones back") {
    Table table(four_hands(), 3);
    table.rounds({"0/0 0/1 0/0", "0/0 2/2 1/0"});
    table.bid(cy, 1);
    REQUIRE(table.totals() == Numbers{20, 12, 10});

    table.play(ChangeRules{four_hands("scoring.made_zero = '5'")});
    CHECK(table.totals() == Numbers{10, 12, 5});
    CHECK(table.current().hand_of(cy)->bid == 1);
    CHECK(table.hand_sizes() == Numbers{1, 2, 3, 4});
    CHECK(table.log().first_rules() == four_hands());

    table.undo();
    CHECK(table.totals() == Numbers{20, 12, 10});
    CHECK(table.game().rules == four_hands());
}

TEST_CASE("new hands and trumps apply from the next deal") {
    Table table(four_hands("trump.method = 'fixed'\ntrump.suit = 'clubs'"), 3);
    table.round("0/0 0/1 0/0");
    table.bid(ben, 1);

    table.play(ChangeRules{house_rules("hands.list = [9, 8, 7, 6, 5]")});
    CHECK(table.hand_sizes() == Numbers{1, 2, 7, 6, 5});
    CHECK(table.game().rounds[1].trump == Trump{"clubs"});
    CHECK_FALSE(table.game().rounds[2].trump);

    table.play(ChangeRules{house_rules("hands.list = [9]")});
    CHECK(table.hand_sizes() == Numbers{1, 2});
}

TEST_CASE("a change of scoring keeps the rounds that the table has planned") {
    Table table(four_hands(), 3);
    table.round("0/0 0/1 0/0");
    table.play(PlanRounds{{5}});
    table.play(ChangeRules{four_hands("scoring.made_zero = '5'")});
    CHECK(table.hand_sizes() == Numbers{1, 5});
}

TEST_CASE("a finished game can be scored again, and stays finished") {
    Table table(house_rules("hands.list = [1]"), 3);
    table.round("1/1 0/0 1/0");
    table.play(ChangeRules{house_rules("hands.list = [1, 2, 3]\nscoring.made_zero = '20'")});
    CHECK(table.ranks() == Numbers{2, 1, 3});
    CHECK(table.game().finished());
}

TEST_CASE("rules without bonuses take away the bonuses given") {
    Table table(four_hands("scoring.bonus = 'always'"), 3);
    table.round("0/0+50 0/1 0/0");
    table.play(ChangeRules{four_hands()});
    CHECK(table.totals() == Numbers{10, 0, 10});
    table.undo();
    CHECK(table.totals() == Numbers{60, 0, 10});
}

TEST_CASE("somebody who leaves but keeps their place can reach the target") {
    Table table(four_hands("hands.target = 11"), 3);
    table.bids({1, 0, 1});
    table.play(Leave{ann, true});
    table.tricks({1, 0, 0});
    CHECK(table.game().finished());
    CHECK(table.ranks() == Numbers{1, 2, 3});
}

TEST_CASE("rules that do not fit the rounds played are refused") {
    Table table(house_rules("hands.list = [3, 2]"), 3);
    table.play(CallTrump{table.now(), Trump{"hearts"}});
    table.round("1/1 1/2 0/0");
    CHECK(is<refusal::UnknownSuit>(table.refusal(ChangeRules{house_rules("table.suits = ['red', 'blue']")})));
    CHECK(is<RulesProblem>(
        table.refusal(ChangeRules{house_rules("hands.list = [2, 2]\nscoring.made = 'cards / 2'")})));
}

TEST_CASE("a changed preset loses the description that no longer fits it") {
    const Rules& original = preset("short");
    Rules rescored = original;
    rescored.scoring.made_zero = Formula("7");
    drop_stale_description(rescored, original);
    CHECK(rescored.note.empty());
    CHECK(rescored.table == original.table);

    Rules longer = original;
    longer.note = "Ours";
    longer.hands.max = 12;
    drop_stale_description(longer, original);
    CHECK(longer.note == "Ours");
    CHECK(longer.table.most_players == 7);
}

TEST_CASE("somebody who leaves keeps their place only if the table says so") {
    Table table(four_hands("scoring.tie = 'extra-hands'"), 3);
    table.round("1/1 0/0 1/0");

    table.play(Leave{ann});
    CHECK(table.ranks() == Numbers{3, 1, 2});
    table.undo();
    table.play(Leave{ann, true});
    CHECK(table.ranks() == Numbers{1, 2, 3});

    table.play(ComeBack{ann, cy});
    table.play(Leave{ann});
    CHECK(table.ranks() == Numbers{3, 1, 2});
}

}  // namespace ohhell::test
