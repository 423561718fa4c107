#pragma once

#include "app/present/chart.hpp"
#include "db/store/games.hpp"

namespace ohhell {

/// Each player's running total, round by round.
[[nodiscard]] ChartData totals_chart(const SavedGame& saved);

}  // namespace ohhell
