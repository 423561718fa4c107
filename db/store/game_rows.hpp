#pragma once

#include "db/store/games.hpp"
#include "db/store/sql.hpp"
#include "model/game/scoreboard.hpp"

/// The tables of a game, for use inside a transaction.
namespace ohhell::rows {

/// Nothing if the name is damaged, which must not hide the other players or their games.
[[nodiscard]] std::optional<Name> name_in(const SQLite::Column& column);
[[nodiscard]] std::optional<Instant> instant_in(const SQLite::Column& column);
/// From a row with the columns started_at and started_precision.
[[nodiscard]] std::optional<When> started_in(const Query& row);
/// The values of those two columns.
[[nodiscard]] std::pair<std::optional<Instant>, std::optional<std::string>> started_columns(
    const std::optional<When>& started);

/// Adds entry `number` to a log. Whoever joins in it is linked to a stored player, and takes their spelling.
void write_entry(Database& history, GameId id, std::int64_t number, const Game& before, TimedEntry& entry);

/// Brings the results from those of `before` to those of `after`, writing only what differs.
void write_results(Database& history, GameId id, const Game& before, const Game& after);

}  // namespace ohhell::rows
