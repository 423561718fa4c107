#pragma once

#include "app/present/chart.hpp"
#include "db/store/games.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

/// Each player's running total, round by round.
[[nodiscard]] ChartData totals_chart(const SavedGame& saved);
/// For a game that has been scored already.
[[nodiscard]] ChartData totals_chart(const SavedGame& saved, const Scoreboard& board);

}  // namespace ohhell
