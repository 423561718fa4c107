#pragma once

#include "app/ui/parts/chart.hpp"
#include "db/store/games.hpp"

namespace ohhell::ui {

/// Each player's running total, round by round.
[[nodiscard]] ChartData totals_chart(const SavedGame& saved);

}  // namespace ohhell::ui
