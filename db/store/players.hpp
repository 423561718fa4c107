#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "db/store/database.hpp"
#include "model/game/game.hpp"
#include "model/player_colour.hpp"

namespace ohhell {

struct KnownPlayer {
    PlayerId id{};
    Name name;
    PlayerColour colour{};
    /// No longer plays, so is neither offered nor listed.
    bool hidden = false;
    /// What the family calls them where the whole name does not fit.
    std::optional<Name> short_name{};

    bool operator==(const KnownPlayer&) const = default;
};

/// Finds a player by their name or by one of their aliases.
[[nodiscard]] std::optional<KnownPlayer> find_player(Database& history, const Name& name);
/// The stored name of the player that find_player() finds, or `name` itself if there is none.
[[nodiscard]] Name known_as(Database& history, const Name& name);
/// Finds the player, or else adds them. A new player gets the colour that is least used at this table, and
/// among those the one that is least used overall.
KnownPlayer remember_player(Database& history, const Name& name, const std::vector<Name>& table);

enum class Hidden : bool { left_out, included };
/// Everyone who has played, most recent first.
[[nodiscard]] std::vector<KnownPlayer> known_players(Database& history, Hidden hidden = Hidden::left_out);
[[nodiscard]] std::vector<Name> aliases_of(Database& history, PlayerId player);

/// Each player's own colour. If two have the same one, the later player gets a free colour for this game.
[[nodiscard]] std::vector<PlayerColour> table_colours(Database& history, const std::vector<Player>& players);

[[nodiscard]] std::vector<std::optional<Name>> short_names_of(Database& history,
                                                              const std::vector<Player>& players);

/// Does nothing if the name is in use.
void add_alias(Database& history, const Name& alias, PlayerId player);

}  // namespace ohhell
