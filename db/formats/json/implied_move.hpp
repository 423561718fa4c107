#pragma once

#include "model/game/step.hpp"

namespace ohhell {

/// Works out the move of a stored step that does not name it, as is the case for all steps of release 1.0.0.
/// The move is stored only when this answer would be wrong. So never change the answer, or saved games will
/// load differently.
[[nodiscard]] MoveKind implied_move(const Step& step);

}  // namespace ohhell
