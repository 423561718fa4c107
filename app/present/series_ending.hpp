#pragma once

#include <optional>
#include "app/present/ending.hpp"

namespace ohhell {

// These are about the series as it stood after this game, and give nothing for a game that is in none. They
// read only the games of that series.

[[nodiscard]] std::optional<SeriesCard> series_card(Database& history, const SavedGame& saved);

/// Nothing unless the series had its champion by then.
[[nodiscard]] std::optional<Ending> champions_ending(Database& history, const SavedGame& saved);

}  // namespace ohhell
