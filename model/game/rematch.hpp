#pragma once

#include <vector>

#include "model/game/game.hpp"

namespace ohhell {

/// Who sits down to a game.
struct Seating {
    /// Clockwise.
    std::vector<Name> names;
    Participant first_dealer{};
};

/// The table as the game left it, with the first deal moved on by one seat.
[[nodiscard]] Seating rematch_seating(const Game& game);

}  // namespace ohhell
