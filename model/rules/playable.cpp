#include "model/rules/playable.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/rules/rule_formulas.hpp"
#include "model/rules/trial.hpp"

namespace ohhell {
namespace {

/// The hands that this round may be dealt, however the game has gone.
HandPlan possible_hands(const Rules& rules, const HandPlan& plan, RoundNumber round) {
    HandPlan hands;
    if (const auto planned = hand_in_round(rules, plan, round)) hands.push_back(*planned);
    if (rules.scoring.tie != TieRule::extra_hands) return hands;
    if (!repeats_its_hands(rules)) return hands.empty() ? HandPlan{{plan.back().cards}} : hands;
    // The game may be decided in any earlier round, whose size a tie-break then deals again.
    for (std::size_t i = 0; i < std::min(index_of(round), plan.size()); ++i) hands.push_back({plan[i].cards});
    return hands;
}

}  // namespace

tl::expected<HandPlan, RulesProblem> playable_plan(const Rules& rules, int players) {
    auto plan = plan_hands(rules, players);
    if (!plan) return plan;

    const bool by_round = uses_name(rules, "round");
    // This many take about a quarter of a second. A formula that fails in a later one is skipped in play.
    int outcomes_left = 150'000;
    HandPlan checked;
    for (std::size_t i = 0; i < (by_round ? std::size_t{limits::max_rounds} : plan->size()); ++i) {
        if (by_round) checked.clear();
        for (const PlannedHand& hand : possible_hands(rules, *plan, round_at(i))) {
            if (std::ranges::count(checked, hand) > 0 || outcomes_left <= 0) continue;
            outcomes_left -= (hand.cards + 1) * (hand.cards + 1);
            checked.push_back(hand);
            if (auto problem = unscorable_hand(rules, round_at(i), hand, players))
                return tl::unexpected(*problem);
        }
    }
    if (auto problem = failing_formula(rules, *plan, players)) return tl::unexpected(*problem);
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
