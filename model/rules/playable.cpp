#include "model/rules/playable.hpp"

#include <algorithm>
#include <set>

#include "model/limits.hpp"
#include "model/rules/hand_points.hpp"

namespace ohhell {
namespace {

/// The hand sizes that this round may be dealt, however the game has gone.
std::set<int> possible_sizes(const Rules& rules, const HandPlan& plan, std::size_t round) {
    const bool tie_breaks = rules.scoring.tie == TieRule::extra_hands;
    if (!rules.hands.target) {
        if (round < plan.size()) return {plan[round].cards};
        return tie_breaks ? std::set{plan.back().cards} : std::set<int>{};
    }
    std::set sizes{plan[round % plan.size()].cards};
    // The target may be reached in any earlier round, whose size a tie-break then deals again.
    for (std::size_t i = 0; tie_breaks && i < std::min(round, plan.size()); ++i) sizes.insert(plan[i].cards);
    return sizes;
}

}  // namespace

tl::expected<HandPlan, RulesProblem> playable_plan(const Rules& rules, int players) {
    auto plan = plan_hands(rules, players);
    if (!plan) return plan;

    const bool by_round = depends_on_round(rules.scoring);
    const std::size_t rounds = by_round ? std::size_t{limits::max_rounds} : plan->size();
    std::set<int> checked;
    for (std::size_t i = 0; i < rounds; ++i) {
        for (const int cards : possible_sizes(rules, *plan, i)) {
            if (!checked.insert(cards).second && !by_round) continue;
            if (auto problem = unscorable_hand(rules.scoring, round_at(i), cards, players)) {
                return tl::unexpected(*problem);
            }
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
