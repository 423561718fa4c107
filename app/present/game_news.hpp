#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/store/games.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

/// What a finished game means beyond itself: how its series stands, and a record that it broke. It reads
/// every game's result, so call it in the background.
[[nodiscard]] std::vector<std::string> game_news(Database& history, GameId id, std::optional<SeriesId> series,
                                                 const Progress& progress);

/// How the series stands; empty for a game that is in no series.
[[nodiscard]] std::string series_news(Database& history, std::optional<SeriesId> series);

}  // namespace ohhell
