#pragma once

#include "db/store/games.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

struct SavedSeries {
    SeriesId id{};
    Series series;
};

/// Newest first.
[[nodiscard]] std::vector<SavedSeries> all_series(History& history);
[[nodiscard]] std::optional<SavedSeries> find_series(History& history, std::optional<SeriesId> id);
/// In any letter case.
[[nodiscard]] std::optional<SavedSeries> find_series(History& history, const std::string& name);

/// Adds a series, or with an id changes that one. Nothing, and nothing changes, if another has its name.
[[nodiscard]] std::optional<SeriesId> save_series(History& history, const Series& series,
                                                  std::optional<SeriesId> id = {});

/// With no series, takes the game out of its own. A series that this leaves with no game is forgotten.
void put_in_series(History& history, GameId game, std::optional<SeriesId> series);

[[nodiscard]] SeriesStanding standing_of(History& history, const SavedSeries& saved);
/// The series of this game, if it still has games to play.
[[nodiscard]] std::optional<SeriesId> series_to_continue(History& history, const SavedGame& game);

}  // namespace ohhell
