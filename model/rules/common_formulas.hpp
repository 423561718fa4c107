#pragma once

#include <vector>

#include "model/rules/formula.hpp"

namespace ohhell {

enum class Outcome : std::uint8_t { made, made_zero, missed };

/// What houses commonly score for that outcome, the commonest first.
[[nodiscard]] const std::vector<Formula>& common_formulas(Outcome outcome);

}  // namespace ohhell
