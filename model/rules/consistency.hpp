#pragma once

#include <vector>

#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// Gives names and suits their one spelling, and lists the options that contradict each other. Rules from
/// a file and from the editor both pass here, so whatever can be saved can be loaded.
[[nodiscard]] std::vector<RulesProblem> make_consistent(Rules& rules);

/// The options whose numbers a rules file could not hold.
[[nodiscard]] std::vector<RulesProblem> numbers_out_of_range(const Rules& rules);

}  // namespace ohhell
