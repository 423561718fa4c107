#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/formula.hpp"

namespace ohhell {

/// Splits a formula into plain ASCII tokens, and refuses what muParser would take but a score-keeper must
/// not: `bid = 0` assigns, `1,5` gives 5, and `1 < bid < 2` is always true.
[[nodiscard]] tl::expected<std::vector<std::string>, FormulaProblem> formula_tokens(std::string_view typed);

}  // namespace ohhell
