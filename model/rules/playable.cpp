#include "model/rules/playable.hpp"

#include <algorithm>
#include <bitset>

#include "model/limits.hpp"
#include "model/rules/hand_points.hpp"

namespace ohhell {

tl::expected<HandPlan, RulesProblem> playable_plan(const Rules& rules, int players) {
    auto plan = plan_hands(rules, players);
    if (!plan) return plan;

    const bool by_round = depends_on_round(rules.scoring);
    // A target or a tie-break can carry play past the end of the plan, up to the limit.
    const bool open_ended = rules.hands.target || rules.scoring.tie == TieRule::extra_hands;
    const std::size_t rounds = by_round && open_ended ? std::size_t{limits::max_rounds} : plan->size();
    std::bitset<limits::max_cards + 1> checked;
    for (std::size_t i = 0; i < rounds; ++i) {
        const int cards =
            (*plan)[rules.hands.target ? i % plan->size() : std::min(i, plan->size() - 1)].cards;
        if (!by_round && checked[static_cast<std::size_t>(cards)]) continue;
        checked.set(static_cast<std::size_t>(cards));
        if (auto problem = unscorable_hand(rules.scoring, round_at(i), cards, players)) {
            return tl::unexpected(*problem);
        }
    }
    return plan;
}

std::optional<RulesProblem> unplayable(const Rules& rules) {
    const auto usual = playable_plan(rules, usual_table(rules));
    if (usual) return std::nullopt;
    for (int players = limits::min_players; players <= limits::max_players; ++players) {
        if (playable_plan(rules, players)) return std::nullopt;
    }
    return usual.error();
}

int usual_table(const Rules& rules) {
    return std::max(rules.table.fewest_players, std::min(4, rules.table.most_players));
}

}  // namespace ohhell
