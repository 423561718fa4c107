#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/formula_problem.hpp"

namespace ohhell {

/// Splits a formula into numbers, words in lower case, and signs in plain ASCII.
[[nodiscard]] tl::expected<std::vector<std::string>, FormulaProblem> formula_tokens(std::string_view typed);

[[nodiscard]] bool is_number_token(std::string_view token);
/// Whether it is a word other than `and`, `or` and `not`.
[[nodiscard]] bool is_name_token(std::string_view token);

}  // namespace ohhell
