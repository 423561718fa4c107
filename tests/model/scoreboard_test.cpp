#include "tests/model/round_numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

int run_of(const Table& table, Participant who) {
    return Scoreboard(table.game()).standing(who).run;
}

/// Streaks of two are all that scores, and hands of one card do not count.
Table streaks_over(const std::string& list) {
    return {house_rules("hands.list = " + list + R"(
        bidding.hook = false
        [scoring]
        made = 0
        streak = 2
        streak_made = 10
        streak_missed = -7
        streak_from = 2)"),
            2};
}

}  // namespace

TEST_CASE("a game of one round ends with standings, and a tie does not go to the earlier seat") {
    Table table(house_rules("hands.list = [1]"), 3);
    table.round("0/0 0/1 0/0");
    CHECK(table.game().finished());
    CHECK_FALSE(table.game().ended_early());
    CHECK(table.ranks() == Numbers{1, 3, 1});

    const Scoreboard board(table.game());
    CHECK(board.leaders() == std::vector{ann, cy});
    std::vector<Participant> order;
    for (const Standing& standing : board.ranking()) order.push_back(standing.who);
    CHECK(order == std::vector{ann, cy, ben});
}

TEST_CASE("standings sort, and seats do not") {
    Table table(preset("short"), 3);
    table.rounds({"0/0 0/1 0/0", "1/0 2/2 1/0"});
    CHECK(table.ranks() == Numbers{2, 1, 2});
    CHECK(table.game().seats == std::vector{ann, ben, cy});

    const Scoreboard board(table.game());
    CHECK(board.score(round_1, ann) == HandScore{.points = 10, .total = 10});
    CHECK(board.score(round_2, ann) == HandScore{.points = 0, .total = 10});
    CHECK_FALSE(board.score(RoundNumber{3}, ann));
    CHECK(board.standing(ben) == Standing{.who = ben,
                                          .total = 12,
                                          .rank = 1,
                                          .rounds_played = 2,
                                          .bids_made = 1,
                                          .made_in_a_row = 1,
                                          .longest_run = 1});
}

TEST_CASE("the lowest total can win") {
    Table table(house_rules("hands.list = [3]\n[scoring]\nmade = 0\nmissed = 'off'\nlowest_wins = true"), 3);
    table.round("3/1 1/1 0/1");
    CHECK(table.ranks() == Numbers{3, 1, 2});
}

TEST_CASE("most bids made breaks a tie, and only a tie") {
    Table table(
        house_rules(
            "hands.list = [3, 3]\n[scoring]\nmade = '1 + 2*bid'\nmissed = 'tricks'\ntie = 'most-made'"),
        4);
    table.rounds({"0/2 0/0 0/1 0/0", "1/0 0/0 0/3 0/0"});
    CHECK(table.totals() == Numbers{2, 2, 4, 2});
    CHECK(table.ranks() == Numbers{4, 2, 1, 2});
}

TEST_CASE("formulas see the round's number, its cards and its table") {
    Table table(house_rules("hands.list = [5, 7]\nscoring.made = '100*round + 10*cards + players'"), 2);
    table.rounds({"5/5 1/0", "7/7 1/0"});
    CHECK(table.points(1) == Numbers{152, 0});
    CHECK(table.points(2) == Numbers{272, 0});
}

TEST_CASE("bonus points count always, or only on a made bid") {
    Table always(house_rules("hands.list = [2]\nscoring.bonus = 'always'"), 2);
    always.round("1/1-5 2/1+5");
    CHECK(always.totals() == Numbers{6, 5});

    Table when_made(preset("skull-king"), 2);
    when_made.rounds({"1/1+30 0/0", "1/1 2/1+30"});
    CHECK(when_made.points(1) == Numbers{50, 10});
    CHECK(when_made.points(2) == Numbers{20, -10});
}

TEST_CASE("a bonus can be set for a round just closed, the last one too") {
    Table table(house_rules("hands.list = [1]\nscoring.bonus = 'always'"), 2);
    table.round("1/1 1/0");
    table.play(GiveBonus{round_1, ben, 30});
    table.play(GiveBonus{round_1, ben, 20});
    CHECK(table.totals() == Numbers{11, 20});
}

TEST_CASE("a bonus needs rules that have them, a round that has begun, and a size within the limit") {
    CHECK(is<refusal::NoBonuses>(Table(preset("short"), 2).refusal(GiveBonus{round_1, ann, 10})));
    const Table table(preset("rage"), 2);
    CHECK(is<refusal::RoundNotOpen>(table.refusal(GiveBonus{round_2, ann, 5})));
    CHECK(is<refusal::NotInRound>(table.refusal(GiveBonus{round_1, cy, 5})));
    CHECK(is<refusal::PointsOutOfRange>(table.refusal(GiveBonus{round_1, ann, -100'001})));
    CHECK(referee(table.game(), GiveBonus{round_1, ann, 100'000}).has_value());
}

TEST_CASE("a streak pays once, and the count restarts") {
    Table table = streaks_over("[2, 2, 2, 2]");
    table.rounds({"1/1 0/1", "1/1 0/1", "1/1 0/1"});
    CHECK(table.points(2) == Numbers{10, -7});
    CHECK(must(Scoreboard(table.game()).score(round_2, ben)).streak_points == -7);
    CHECK(table.points(3) == Numbers{0, 0});
    CHECK(Numbers{run_of(table, ann), run_of(table, ben)} == Numbers{1, -1});
    table.round("1/1 0/1");
    CHECK(table.totals() == Numbers{20, -14});
}

TEST_CASE("the hand that breaks a run begins the opposite one") {
    Table table = streaks_over("[2, 2, 2]");
    table.rounds({"1/1 0/1", "0/1 1/1", "0/1 1/1"});
    CHECK(table.points(2) == Numbers{0, 0});
    CHECK(table.points(3) == Numbers{-7, 10});
}

TEST_CASE("small hands neither extend nor break a run") {
    Table table = streaks_over("[2, 1, 2]");
    table.rounds({"1/1 1/1", "1/1 1/0"});
    CHECK(table.totals() == Numbers{0, 0});
    table.round("1/1 1/1");
    CHECK(table.totals() == Numbers{10, 10});
}

TEST_CASE("undoing a round and entering it again counts a streak the same") {
    Table table(preset("romanian-whist"), 3);
    table.rounds({"0/0 0/1 0/0", "0/0 0/1 0/0", "0/0 0/1 0/0"});
    for (const char* row : {"0/0 1/2 0/0", "0/0 2/3 0/0", "0/0 3/4 0/0", "0/0 4/5 0/0", "0/0 6/6 1/0"}) {
        table.round(row);
        for (int entry = 0; entry < 6; ++entry) table.undo();
        table.round(row);
    }
    // Ann has eight hands of 5 and a streak in the last five. Ben and Cy turn one short of theirs.
    CHECK(table.totals() == Numbers{8 * 5 + 10, -7 + 11, 7 * 5 - 1});
}

TEST_CASE("the prospect of a hand in play has its bonus and its streak") {
    Table table(house_rules("[scoring]\nbonus = 'always'\nstreak = 1\nstreak_made = 100"), 2);
    table.bids({2, 3});
    table.took(ann, 2);
    table.play(GiveBonus{round_1, ann, 5});
    const Scoreboard board(table.game());
    CHECK(board.prospect(table.game(), ann) == 117);
    CHECK_FALSE(board.prospect(table.game(), ben));
    CHECK(table.totals() == Numbers{0, 0});
}

TEST_CASE("a late joiner keeps their starting score, and who left ranks last") {
    Table table(house_rules("hands.list = [1, 1, 1]"), 3);
    table.rounds({"0/0 0/1 0/0", "0/0 0/1 0/0"});
    const Round with_dee{.cards = 1, .dealer = ben, .hands = {{cy}, {dee}, {ben}}};
    table.append(
        Step{MoveKind::join,
             {Joined{{names(4).back(), 10}}, Seated{{ben, cy, dee}}, Planned{RoundNumber{3}, {with_dee}}}});
    table.bids({0, 0, 0, 0});
    table.tricks({0, 1, 0, 0});
    CHECK(table.totals() == Numbers{20, 0, 30, 20});
    CHECK(table.ranks() == Numbers{4, 3, 1, 2});
    CHECK(Scoreboard(table.game()).standing(dee).rounds_played == 1);
    CHECK(table.game().round(round_1).dealer == cy);
    CHECK(table.game().round(round_2).dealer == ann);
}

}  // namespace ohhell::test
