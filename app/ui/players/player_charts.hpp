#pragma once

#include "app/ui/parts/chart.hpp"
#include "db/store/statistics.hpp"

namespace ohhell::ui {

inline constexpr std::size_t player_chart_count = 5;

[[nodiscard]] std::array<ChartData, player_chart_count> player_charts(const KnownPlayer& player,
                                                                      const PlayerStats& stats);

}  // namespace ohhell::ui
