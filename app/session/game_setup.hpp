#pragma once

#include <optional>
#include <tl/expected.hpp>

#include "db/store/games.hpp"
#include "model/game/refusal.hpp"
#include "model/game/rematch.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

/// All that is decided before the first deal.
struct GameSetup {
    Rules rules;
    Seating seating;
    std::optional<SeriesId> series{};
    /// A series that begins with this game, in place of `series`. If its name is taken, the game joins the
    /// series of that name.
    std::optional<Series> new_series{};
};

/// Gives each player the name that the history knows them by. Two names may turn out to be one person's.
[[nodiscard]] GameSetup with_known_names(Database& history, GameSetup setup);

/// The game as it would begin, or why it cannot. Nothing is stored.
[[nodiscard]] tl::expected<Game, Refusal> unplayed_game(const GameSetup& setup);

/// The same table and rules, with the first deal moved on. It continues the game's series, unless that is
/// decided.
[[nodiscard]] GameSetup rematch_setup(Database& history, const SavedGame& saved);

}  // namespace ohhell
