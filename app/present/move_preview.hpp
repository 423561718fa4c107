#pragma once

#include <optional>
#include <string>

#include "model/game/fact.hpp"
#include "model/game/pace.hpp"
#include "model/game/step.hpp"

namespace ohhell {

[[nodiscard]] Game game_after(Game game, const Step& step);

/// What a form says will follow from a step: who deals next and how large the hands are, or a new total.
[[nodiscard]] std::string consequence_text(const Game& before, const Step& step,
                                           const std::optional<Pace>& pace, Instant now);

}  // namespace ohhell
