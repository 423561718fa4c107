#pragma once

#include <string>
#include <vector>
#include "model/game/game_summary.hpp"

namespace ohhell {

// Ways to write the names in a list of games, from the fullest to the shortest. A list shows the first that
// fits.

[[nodiscard]] std::vector<std::string> ways_to_list_players(const GameSummary& game);

/// With the winning total. For a game that is not finished, how far it has got.
[[nodiscard]] std::vector<std::string> ways_to_list_winners(const GameSummary& game);

}  // namespace ohhell
