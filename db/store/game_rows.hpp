#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>

#include "db/store/games.hpp"

/// The tables of a game, for use inside a transaction.
namespace ohhell::rows {

/// From a row with the columns started_at and started_precision.
[[nodiscard]] std::optional<When> started_in(SQLite::Statement& row);

[[nodiscard]] std::optional<Instant> instant_in(const SQLite::Column& column);

/// Brings the results from those of `before` to those of `after`, writing only what differs.
void write_results(SQLite::Database& database, GameId id, const Game& before, const Game& after);

}  // namespace ohhell::rows
