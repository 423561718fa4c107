#pragma once

#include <tl/expected.hpp>

#include "model/game/move.hpp"
#include "model/game/refusal.hpp"
#include "model/game/step.hpp"
#include "model/game/written_round.hpp"

namespace ohhell {

/// The facts that follow from a move, or why it is refused. The step is empty if the move changes nothing.
/// The window, the commands and score sheets all come through here.
[[nodiscard]] tl::expected<Step, Refusal> referee(const Game& game, const Move& move);

}  // namespace ohhell
