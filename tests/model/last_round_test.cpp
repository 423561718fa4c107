#include "model/game/last_round.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

using NeedKind = Need::Kind;

struct Ending {
    Round last;
    std::vector<Participant> winners;
    bool is_over = false;
    Numbers ranks{};
};

/// Has the referee close the round in play with every sharing of the tricks that it allows.
void add_endings(const Game& game, Round round, std::size_t seat, std::vector<Ending>& endings) {
    if (seat < round.hands.size()) {
        const int left = round.cards - round.total(Phase::tricks);
        for (int tricks = 0; tricks <= left; ++tricks) {
            round.hands[seat].tricks = tricks;
            add_endings(game, round, seat + 1, endings);
        }
    } else if (!is_miscounted(game.rules, round)) {
        Game after = game;
        const Step step = must(referee(game, WriteRound{must(game.current_round()), round, true}));
        for (const Fact& fact : step.facts) ohhell::apply(after, fact);
        endings.push_back({round, Scoreboard(after).leaders(), after.finished()});
        const Scoreboard board(after);
        for (const Participant who : after.participants())
            endings.back().ranks.push_back(board.standing(who).rank);
    }
}

bool result_is(const Ending& ending, Participant player, bool made) {
    const Hand* hand = ending.last.hand_of(player);
    return hand != nullptr && hand->made() == made;
}

Need need_by_trying(const Game& game, Participant who, const std::vector<Ending>& endings) {
    using Test = std::function<bool(const Ending&)>;
    const Test wins = [&](const Ending& ending) { return ending.winners == std::vector{who}; };
    const auto wins_whenever = [&](const Test& happens) {
        return std::ranges::any_of(endings, happens) &&
               std::ranges::all_of(endings,
                                   [&](const Ending& ending) { return !happens(ending) || wins(ending); });
    };
    if (std::ranges::all_of(endings, wins)) return {NeedKind::has_won};
    if (wins_whenever([&](const Ending& ending) { return result_is(ending, who, true); }))
        return {NeedKind::wins_by_making};
    for (const bool must_make : {false, true}) {
        for (const Participant rival : game.participants()) {
            const Test happens = [&](const Ending& ending) {
                return result_is(ending, rival, false) && (!must_make || result_is(ending, who, true));
            };
            const Test threatens = [&](const Ending& ending) {
                return ending.ranks[index_of(rival)] <= ending.ranks[index_of(who)] &&
                       (!must_make || result_is(ending, who, true));
            };
            if (rival != who && std::ranges::any_of(endings, threatens) && wins_whenever(happens))
                return {must_make ? NeedKind::wins_by_making_if_rival_misses : NeedKind::wins_if_rival_misses,
                        rival};
        }
    }
    const Test makes = [&](const Ending& ending) { return result_is(ending, who, true); };
    const Test makes_in_vain = [&](const Ending& ending) {
        return makes(ending) && ending.ranks[index_of(who)] > 1;
    };
    const bool making_is_enough =
        std::ranges::any_of(endings, makes) && std::ranges::none_of(endings, makes_in_vain);
    if (std::ranges::any_of(endings, wins))
        return {making_is_enough ? NeedKind::wins_or_ties_by_making : NeedKind::can_win};
    const Test shares = [&](const Ending& ending) { return std::ranges::count(ending.winners, who) > 0; };
    return {std::ranges::any_of(endings, shares) ? NeedKind::can_tie : NeedKind::cannot_win};
}

}  // namespace

TEST_CASE("in the last round each player is told what they need") {
    Table table(house_rules("hands.list = [3, 3, 3]"), 4);
    table.rounds({"2/2 1/1 1/0 1/0", "0/0 0/0 1/1 1/2"});
    REQUIRE(table.totals() == Numbers{22, 21, 11, 0});
    CHECK(last_round_needs(table.game()).empty());
    // Ann would end on 33, Ben on 31, Cy on 22 and Dee on 10. Cy can at best draw level with Ann.
    table.bids({1, 0, 1, 0});
    CHECK(last_round_needs(table.game()) == std::vector<Need>{{NeedKind::wins_by_making},
                                                              {NeedKind::wins_by_making_if_rival_misses, ann},
                                                              {NeedKind::can_tie},
                                                              {NeedKind::cannot_win}});
}

TEST_CASE("somebody who cannot catch a player is never named as their rival") {
    Table table(house_rules("hands.list = [1, 2]"), 5);
    table.round("0/0 0/0 0/0 0/0 0/1");
    // Ann can reach only 20. If she misses she takes a trick from the others, but that is not what matters.
    table.bids({0, 1, 1, 1, 0});
    CHECK(last_round_needs(table.game()).at(index_of(ben)) == Need{NeedKind::wins_or_ties_by_making});
}

TEST_CASE("nobody is told what they need while a bonus, a target or a tie could change it") {
    for (const std::string more :
         {"scoring.bonus = 'always'", "hands.target = 50", "scoring.tie = 'extra-hands'"}) {
        CAPTURE(more);
        Table table(house_rules("hands.list = [1]\n" + more), 3);
        table.bids({0, 0, 0});
        CHECK(last_round_needs(table.game()).empty());
    }
}

TEST_CASE("what a player needs agrees with every possible outcome of the last round") {
    std::set<NeedKind> seen;
    check_property(300, [&] {
        Table table = random_table();
        const auto is_ready = [&] {
            return number_of(table.now()) == count_of(table.game().rounds) &&
                   table.current().all_in(Phase::bid);
        };
        while (!table.game().finished() && !is_ready()) table.play(random_move(table.game()));
        // Every outcome is tried, so the largest rounds are left out.
        if (table.game().finished() || table.current().cards + count_of(table.current().hands) > 12) return;
        const std::vector<Need> needs = last_round_needs(table.game());
        if (needs.empty()) return;

        Round round = table.current();
        for (Hand& hand : round.hands) hand.tricks.reset();
        std::vector<Ending> endings;
        add_endings(table.game(), round, 0, endings);
        require(std::ranges::all_of(endings, &Ending::is_over), "no outcome adds a round");
        for (const Participant who : table.game().participants()) {
            require(needs.at(index_of(who)) == need_by_trying(table.game(), who, endings),
                    "the need is exact");
            seen.insert(needs[index_of(who)].kind);
        }
    });
    CHECK(seen.size() >= 6);
}

}  // namespace ohhell::test
