#pragma once

#include <optional>
#include <tl/expected.hpp>

#include "model/rules/hand_plan.hpp"

namespace ohhell {

/// The plan for a table of this size, if the deck can deal it and every hand that the game can reach
/// scores a whole number.
[[nodiscard]] tl::expected<HandPlan, RulesProblem> playable_plan(const Rules& rules, int players);

/// Nothing if a table of some size can play by these rules. Otherwise, the problem for usual_table().
[[nodiscard]] std::optional<RulesProblem> unplayable(const Rules& rules);

/// The table to show examples for when none is seated: four, or the nearest size advised.
[[nodiscard]] int usual_table(const Rules& rules);

}  // namespace ohhell
