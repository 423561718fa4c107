#pragma once

#include "db/store/games.hpp"
#include "db/store/sql.hpp"
#include "model/game/scoreboard.hpp"

/// Reads and writes the rows of a game. Use these only inside a transaction.
namespace ohhell::rows {

/// What round_results has for the bid of a hand that has none.
inline constexpr int no_bid = -1;

/// Nothing if the name is damaged. It does not throw, so that other players and games can still be listed.
[[nodiscard]] std::optional<Name> name_in(const SQLite::Column& column);
[[nodiscard]] std::optional<Instant> instant_in(const SQLite::Column& column);
/// From a row with the columns started_at and started_precision.
[[nodiscard]] std::optional<When> started_in(const Query& row);
/// The values of those two columns.
[[nodiscard]] std::pair<std::optional<Instant>, std::optional<std::string>> started_columns(
    const std::optional<When>& started);

/// Adds entry `number` to a log. A player who joins in it is linked to a stored player, and `entry` is
/// changed to that player's spelling.
void write_entry(Database& history, GameId id, std::int64_t number, const Game& before, TimedEntry& entry);

/// Updates the stored results from `before` to `after`. It writes only what differs.
void write_results(Database& history, GameId id, const Game& before, const Game& after);

}  // namespace ohhell::rows
