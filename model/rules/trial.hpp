#pragma once

#include <optional>

#include "model/rules/hand_plan.hpp"

namespace ohhell {

/// Tries the made and missed formulas on every bid and number of tricks in such a round, and gives the first
/// that they cannot score. A formula that needs more than those is not tried.
[[nodiscard]] std::optional<RulesProblem> unscorable_hand(const Rules& rules, RoundNumber round,
                                                          const PlannedHand& hand, int players);

/// Tries every formula of a plan's rounds, also with each call, each trump and for the dealer. Totals and
/// tallies cannot be foreseen, so whatever needs them is left untried. Rules so large that this would take
/// long are tried only in part.
[[nodiscard]] std::optional<RulesProblem> failing_formula(const Rules& rules, const HandPlan& plan,
                                                          int players);

}  // namespace ohhell
