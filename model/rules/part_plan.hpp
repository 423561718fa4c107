#pragma once

#include <tl/expected.hpp>

#include "model/rules/hand_plan.hpp"

namespace ohhell {

/// What decides the hand sizes, besides the rules.
struct DealingTable {
    int players = 0;
    int deck = 0;
    /// `hands.max`, lowered to what the deck can deal.
    int most = 0;
};

/// The hands of the parts that replace the pattern, one part after another.
[[nodiscard]] tl::expected<HandPlan, RulesProblem> hands_of_parts(const Rules& rules,
                                                                  const DealingTable& table);

/// Adds the parts that are played at the top. Where the hands go up and down again, the largest is played on
/// both sides of them.
[[nodiscard]] tl::expected<HandPlan, RulesProblem> with_parts_at_top(HandPlan plan, const Rules& rules,
                                                                     DealingTable table);

}  // namespace ohhell
