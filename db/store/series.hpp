#pragma once

#include "db/store/games.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

struct SavedSeries {
    SeriesId id{};
    Series series;
};

/// Newest first.
[[nodiscard]] std::vector<SavedSeries> all_series(Database& history);
[[nodiscard]] std::optional<SavedSeries> find_series(Database& history, std::optional<SeriesId> id);
/// In any letter case.
[[nodiscard]] std::optional<SavedSeries> find_series(Database& history, const std::string& name);

/// Adds a series, or with an id changes that one. Returns nothing, and changes nothing, if another series
/// has that name.
[[nodiscard]] std::optional<SeriesId> save_series(Database& history, const Series& series,
                                                  std::optional<SeriesId> id = {});

[[nodiscard]] SeriesStanding standing_of(Database& history, const SavedSeries& saved);
/// Which game of its series this is, counted from 1 in the order played. With no `game`, the number that a
/// new one would get.
[[nodiscard]] int number_in_series(Database& history, SeriesId series, std::optional<GameId> game = {});

/// The series of this game, if it still has games to play.
[[nodiscard]] std::optional<SeriesId> series_to_continue(Database& history, const SavedGame& game);

}  // namespace ohhell
