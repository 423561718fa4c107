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

    bool operator==(const KnownPlayer&) const = default;
};

/// By their name, or one that was merged into it.
[[nodiscard]] std::optional<KnownPlayer> find_player(Database& history, const Name& name);
/// The name that the history knows this one by: its spelling, or the player it was merged into.
[[nodiscard]] Name known_as(Database& history, const Name& name);
/// The player of that name, added if need be with the colour that is least in use, above all at this table.
KnownPlayer remember_player(Database& history, const Name& name, const std::vector<Name>& table);

enum class Hidden : bool { left_out, included };
/// Everyone who has played, most recent first.
[[nodiscard]] std::vector<KnownPlayer> known_players(Database& history, Hidden hidden = Hidden::left_out);
[[nodiscard]] std::vector<Name> aliases_of(Database& history, PlayerId player);

/// Each player's own colour; but of two at one table who have the same, the later borrows a free one.
[[nodiscard]] std::vector<PlayerColour> table_colours(Database& history, const std::vector<Player>& players);

/// Stores the name, the colour and whether they are hidden. False, and nothing changes, if the name is
/// somebody else's.
[[nodiscard]] bool change_player(Database& history, const KnownPlayer& player);
/// The games of `gone` become those of `kept`, and their name another name for them. False, and nothing
/// changes, if the two ever sat in one game.
[[nodiscard]] bool merge_players(Database& history, PlayerId gone, PlayerId kept);
/// Does nothing if the name is in use.
void add_alias(Database& history, const Name& alias, PlayerId player);

}  // namespace ohhell
