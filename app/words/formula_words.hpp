#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/rules/formula.hpp"

namespace ohhell {

struct NamedFormula {
    Formula formula;
    /// Follows "scores": "10 plus the bid".
    std::string words;
};

enum class Outcome : std::uint8_t { made, made_zero, missed };

/// The formulas that houses commonly use for that outcome.
[[nodiscard]] const std::vector<NamedFormula>& named_formulas(Outcome outcome);

/// Its plain-words name if it has one, or else the formula itself.
[[nodiscard]] std::string formula_words(const Formula& formula);

}  // namespace ohhell
