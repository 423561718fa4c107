#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/session/live_game.hpp"

/// Where a game stands in the evening: its place in a series, and when it will end.
namespace ohhell {

/// "Christmas Cup, game 2 of 3". With no `game`, it is about the next game of that series.
[[nodiscard]] std::string series_game_text(Database& history, std::optional<SeriesId> series,
                                           std::optional<GameId> game = {});

/// "Ends about 21:40". Empty if that cannot be foreseen.
[[nodiscard]] std::string likely_end_text(const std::optional<Pace>& pace, const Game& game, Instant now);

/// "21:40", local.
[[nodiscard]] std::string clock_text(Instant instant);

/// The next time after `now` that a person means by "22:00", "22.30", "22h", "10" or "10:30 pm".
[[nodiscard]] std::optional<Instant> next_time_of_day(std::string_view typed, Instant now);

}  // namespace ohhell
