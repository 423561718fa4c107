#pragma once

#include <functional>
#include <vector>
#include "app/present/chart.hpp"
#include "app/present/figure_card.hpp"
#include "model/stats/player_stats.hpp"

namespace ohhell {

struct LinkedChart {
    ChartData data;
    GameLink link;
    /// One for each bar.
    std::vector<GameLink> bar_links{};
};

/// `all_games` are the player's.
[[nodiscard]] LinkedChart rating_chart(const Person& person, const PlayerStats& stats,
                                       const GameLink& all_games);

/// The four charts of how a player bids. None if no rounds of theirs are recorded.
[[nodiscard]] std::vector<LinkedChart> bidding_charts(const Person& person, const PlayerStats& stats,
                                                      const std::vector<HandCount>& hands);

/// The games in which the player had a hand that passes the test.
[[nodiscard]] std::vector<GameId> games_with(const std::vector<HandCount>& hands,
                                             const std::function<bool(const HandCount&)>& test);

}  // namespace ohhell
