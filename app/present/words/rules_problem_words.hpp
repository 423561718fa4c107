#pragma once

#include <string>
#include <vector>

#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// For showing beside the field at fault.
[[nodiscard]] std::string rules_problem_kind_text(const RulesProblemKind& kind);

/// With the key at fault.
[[nodiscard]] std::string problem_text(const RulesProblem& problem);

/// A line for each problem, with the file and the line in it.
[[nodiscard]] std::string problems_text(const std::string& file, const std::vector<RulesProblem>& problems);

}  // namespace ohhell
