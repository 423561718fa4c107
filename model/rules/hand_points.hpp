#pragma once

#include <optional>
#include <tl/expected.hpp>

#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// What the formulas give for one hand, before bonuses and streaks.
[[nodiscard]] tl::expected<Points, RulesProblem> hand_points(const ScoringRules& scoring,
                                                             const Situation& hand);

/// The first bid and number of tricks in such a round that the formulas cannot score.
[[nodiscard]] std::optional<RulesProblem> unscorable_hand(const ScoringRules& scoring, RoundNumber round,
                                                          int cards, int players);

/// Whether any formula uses the number of the round.
[[nodiscard]] bool depends_on_round(const ScoringRules& scoring);

}  // namespace ohhell
