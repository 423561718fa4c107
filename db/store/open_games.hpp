#pragma once

#include "db/store/game_list.hpp"

namespace ohhell {

/// Of the games that are not finished, the one that was touched last.
[[nodiscard]] std::optional<GameSummary> game_left_open(History& history);

}  // namespace ohhell
