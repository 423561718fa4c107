#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/expression.hpp"

namespace ohhell {

struct ParsedFormula {
    Expression tree;
    std::vector<std::string> names{};
    std::vector<std::string> suits{};
};

/// `tokens` are from formula_tokens().
[[nodiscard]] tl::expected<ParsedFormula, FormulaProblem> parse_formula(
    const std::vector<std::string>& tokens);

}  // namespace ohhell
