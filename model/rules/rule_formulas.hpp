#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "model/rules/rules.hpp"

namespace ohhell {

/// A formula, and where it stands in its rule set.
struct PlacedFormula {
    const Formula& formula;
    Moment moment;
    /// Such as "part[2].scoring.then[1].points".
    std::string key;
};

using VisitFormula = std::function<void(const PlacedFormula&)>;

void for_each_formula(const Rules& rules, const VisitFormula& visit);

/// Whether any formula of the rule set uses this name.
[[nodiscard]] bool uses_name(const Rules& rules, std::string_view name);

using FormulaNames = std::initializer_list<std::string_view>;

/// Whether one of these names decides, in such a round, who bids or what they may bid or call.
[[nodiscard]] bool bidding_uses(const Rules& rules, const RoundRules& in_force, FormulaNames names);
/// Whether one of these names decides what comes of a hand in such a round.
[[nodiscard]] bool scoring_uses(const Rules& rules, const RoundRules& in_force, FormulaNames names);

/// Whether points or fouls can depend on who sits where, beyond who deals.
[[nodiscard]] bool depends_on_seats(const Rules& rules);

/// Whether the last round of a part must be told from the others.
[[nodiscard]] bool marks_ends_of_parts(const Rules& rules);

}  // namespace ohhell
