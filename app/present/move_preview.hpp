#pragma once

#include <string>

#include "model/game/fact.hpp"
#include "model/game/step.hpp"

namespace ohhell {

/// What a form says will follow from a step: who deals next and how large the hands are, or a new total.
[[nodiscard]] std::string consequence_text(const Game& before, const Step& step);

}  // namespace ohhell
