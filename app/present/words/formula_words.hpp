#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/rules/common_formulas.hpp"

namespace ohhell {

struct NamedFormula {
    Formula formula;
    /// Follows "scores": "10 plus the bid".
    std::string words;
};

/// The formulas that houses commonly use for that outcome.
[[nodiscard]] std::vector<NamedFormula> named_formulas(Outcome outcome);

/// Its plain-words name if it has one, or else the formula itself.
[[nodiscard]] std::string formula_words(const Formula& formula);

}  // namespace ohhell
