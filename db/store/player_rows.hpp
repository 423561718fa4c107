#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <vector>

#include "db/store/players.hpp"
#include "model/game/game.hpp"

/// The players table, for use inside a transaction.
namespace ohhell::rows {

/// Nothing if the name is damaged, which must not hide the other players or their games.
[[nodiscard]] std::optional<Name> name_in(const SQLite::Column& column);

[[nodiscard]] std::optional<KnownPlayer> find_player(SQLite::Database& database, const Name& name);

/// The stored player of that name, added if need be with the colour that is least in use.
KnownPlayer remember_player(SQLite::Database& database, const Name& name, const std::vector<Name>& table);

/// Each player's own colour; but of two at one table who have the same, the later borrows a free one.
[[nodiscard]] std::vector<PlayerColour> table_colours(SQLite::Database& database,
                                                      const std::vector<Player>& players);

}  // namespace ohhell::rows
