#pragma once

#include <string>
#include <vector>

#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// The problem alone, to show beside the field that has it.
[[nodiscard]] std::string rules_problem_kind_text(const RulesProblemKind& kind);

/// The problem, after the key that has it: "hands.max: …".
[[nodiscard]] std::string problem_text(const RulesProblem& problem);

/// One line for each problem, starting with the file's name and the line number.
[[nodiscard]] std::string problems_text(const std::string& file, const std::vector<RulesProblem>& problems);

}  // namespace ohhell
