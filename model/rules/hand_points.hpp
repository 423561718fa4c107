#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/rules.hpp"

namespace ohhell {

/// One of the formulas for a bid made or missed.
struct OutcomeFormula {
    const char* key;
    const Formula* formula;
};

/// The one that scores this bid and these tricks.
[[nodiscard]] OutcomeFormula formula_for(const ScoringRules& scoring, const Situation& hand);

/// What that formula gives, before bonuses, `then` lines and streaks.
[[nodiscard]] tl::expected<Points, Miscalculation> hand_points(const ScoringRules& scoring,
                                                               const Situation& hand);

/// Whether a bonus is added to what the formula gives. Under `none` it is, since only a score sheet can have
/// brought one.
[[nodiscard]] bool adds_bonus(const ScoringRules& scoring, bool made);

/// One thing that went into a hand's points.
struct ScoreStep {
    enum class Kind : std::uint8_t {
        outcome,
        no_bid,
        bonus,
        forfeit_bonus,
        then,
        streak,
        adjustment,
        /// A formula that gives no points, such as a tally's. It has a step only if it fails.
        other_formula
    };

    Kind kind{};
    /// The points so far, with this step.
    Points points = 0;
    std::optional<Formula> formula{};
    /// Of the line, the call or the tally.
    std::string name{};
    /// Why the formula was skipped, if it was.
    std::optional<Miscalculation> failure{};
};
using ScoreSteps = std::vector<ScoreStep>;

/// The outcome, the bonus, and each `then` line that applies or fails. The last step has the points.
[[nodiscard]] ScoreSteps score_by_formulas(const ScoringRules& scoring, Situation hand);

}  // namespace ohhell
