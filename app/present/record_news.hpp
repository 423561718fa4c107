#pragma once

#include <string>
#include <vector>
#include "app/present/ending.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

// These read every game of the history, so the window calls them in the background.

/// A line for each record that the game broke, and one for those who beat their own best total.
[[nodiscard]] std::vector<std::string> record_news(Database& history, GameId id,
                                                   const Progress& progress = {});

/// The ending of a finished game, with its series and its records.
[[nodiscard]] Ending whole_ending(Database& history, const SavedGame& saved, const Progress& progress = {});

}  // namespace ohhell
