#pragma once

#include <vector>

#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// Tidies the spelling of the calls' and tallies' names. Lists the names that cannot be used, and every
/// formula with a name that is unknown, or not known where it stands.
[[nodiscard]] std::vector<RulesProblem> check_names(Rules& rules);

/// Whether a formula can compare `trump` with this suit.
[[nodiscard]] bool can_be_named_in_formulas(const std::string& suit);

}  // namespace ohhell
