#pragma once

#include "model/rules/rules.hpp"

namespace ohhell {

/// What a sheet gave one hand, less any bonus or penalty.
struct Observation {
    Situation hand;
    Points points = 0;
};
using Observations = std::vector<Observation>;

/// How many of them this scoring gives exactly.
[[nodiscard]] int explained_by(const ScoringRules& scoring, const Observations& seen);

/// The simplest scoring that explains the most hands: of common formulas, or of the usual kinds of formula
/// with other constants. Nothing unless it explains two thirds of the bids made and two thirds of the misses,
/// so that the rest can be taken for mistakes.
[[nodiscard]] std::optional<ScoringRules> infer_scoring(const Observations& seen);

/// Rules that give no points at all, for a game whose points are kept as a sheet has them.
[[nodiscard]] Rules rules_for_written_points(const std::vector<int>& hand_sizes, int players);

/// Rules with that scoring and no hook, named after it, and with these hands if a pattern gives them.
[[nodiscard]] Rules inferred_rules(const ScoringRules& scoring, const std::vector<int>& hand_sizes,
                                   int players);

}  // namespace ohhell
