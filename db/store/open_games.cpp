#include "db/store/open_games.hpp"

#include <algorithm>

namespace ohhell {

std::optional<GameSummary> game_left_open(History& history) {
    const std::vector<GameSummary> open = list_games(history, {.only_unfinished = true});
    if (open.empty()) return std::nullopt;
    return *std::ranges::max_element(open, {}, &GameSummary::touched);
}

}  // namespace ohhell
