#include "model/game/pace.hpp"

#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

constexpr Instant minute(int number) {
    return Instant{std::int64_t{60} * number};
}

/// The game starts at minute 0, and its rounds close at these minutes.
std::optional<Pace> pace_with(const Table& table, const Numbers& closes) {
    std::vector<TimedEntry> log;
    Instant at{};
    for (const Entry& entry : table.entries()) {
        if (const auto* closed = std::get<Step>(entry).find<RoundClosed>())
            at = minute(closes.at(index_of(closed->round)));
        log.push_back({at, entry});
    }
    return Pace::of(table.game(), log);
}

/// Nine hands of two cards for three players, of which two are played.
Table two_rounds_played(const std::string& more = "") {
    Table table(house_rules("hands.list = [2, 2, 2, 2, 2, 2, 2, 2, 2]\n" + more), 3);
    table.rounds({"0/1 0/1 0/0", "0/1 0/1 0/0"});
    return table;
}

}  // namespace

TEST_CASE("a game is likely to end when its rounds to come have taken as long as those played") {
    Table table = two_rounds_played();
    CHECK(must(pace_with(table, {5, 10})).likely_end(table.game(), minute(11)) == minute(45));

    SUBCASE("a break is not part of the pace") {
        table.round("0/1 0/1 0/0");
        CHECK(must(pace_with(table, {5, 70, 75})).likely_end(table.game(), minute(75)) == minute(105));
    }
    SUBCASE("during a break the end moves on") {
        CHECK(must(pace_with(table, {5, 10})).likely_end(table.game(), minute(60)) == minute(95));
    }
    SUBCASE("larger hands take longer") {
        table.play(PlanRounds{{7, 1}});
        CHECK(must(pace_with(table, {5, 10})).likely_end(table.game(), minute(10)) == minute(24));
    }
}

TEST_CASE("no end is foreseen from one timed round, or for a game to a target") {
    CHECK_FALSE(pace_with(two_rounds_played(), {0, 5}));
    const Table to_target = two_rounds_played("hands.target = 100");
    CHECK_FALSE(must(pace_with(to_target, {5, 10})).likely_end(to_target.game(), minute(10)));
}

TEST_CASE("in a game to a target, the hands go round again up to the time to stop") {
    Table table = two_rounds_played("hands.target = 1000");
    const Numbers hands = must(pace_with(table, {5, 10})).hands_until(table.game(), minute(10), minute(62));
    CHECK(hands.size() == 10);
    table.play(PlanRounds{hands});
    CHECK(table.game().rounds.size() == 12);
    CHECK(table.game().last_round_fixed);
}

TEST_CASE("a plan to stop by a time lets everybody deal equally often, where that can be") {
    Table table = two_rounds_played();
    const auto rounds_left_until = [&](int deadline, const Numbers& closes) {
        return must(pace_with(table, closes))
            .hands_until(table.game(), minute(closes.back()), minute(deadline))
            .size();
    };
    CHECK(rounds_left_until(45, {5, 10}) == 7);
    // Eight rounds would fit, but after six each has dealt twice.
    CHECK(rounds_left_until(44, {5, 10}) == 4);
    CHECK(rounds_left_until(29, {5, 10}) == 1);
    CHECK(rounds_left_until(12, {5, 10}) == 0);

    table.round("0/1 0/1 0/0");
    // Only two more fit, so there is no equal share.
    CHECK(rounds_left_until(25, {5, 10, 15}) == 2);
}

}  // namespace ohhell::test
