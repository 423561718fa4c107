#pragma once

#include "model/name.hpp"

namespace ohhell {

/// What an import calls somebody whose name was not written down: "Guest 1", "Guest 2" and so on within a
/// game.
[[nodiscard]] Name guest_name(int number);

/// A hidden player with such a name is a different person in each game, and so is on no leaderboard.
[[nodiscard]] bool is_guest(const Name& name);

}  // namespace ohhell
