#pragma once

#include <vector>

#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// Tidies the spelling of names and suits, and lists the options that contradict each other. Rules from a
/// file and from the editor both pass through here, so whatever can be saved can be loaded.
[[nodiscard]] std::vector<RulesProblem> make_consistent(Rules& rules);

/// Takes away the calls that bring a bonus, if the rules had bonuses `before` and have none now.
void drop_named_bonuses_if_switched_off(Rules& rules, const Rules& before);

/// The options whose numbers are outside the range that a rules file allows.
[[nodiscard]] std::vector<RulesProblem> numbers_out_of_range(const Rules& rules);

}  // namespace ohhell
