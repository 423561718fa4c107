#pragma once

#include <cstdint>
#include <vector>

#include "db/store/history.hpp"
#include "model/limits.hpp"
#include "model/name.hpp"

namespace ohhell {

enum class PlayerId : std::int64_t {};

/// A place in the palette, which has a colour for every seat of the largest table.
enum class PlayerColour : std::uint8_t {};
inline constexpr std::size_t player_colours = limits::max_players;

struct KnownPlayer {
    PlayerId id{};
    Name name;
    PlayerColour colour{};
};

/// The name that the history knows this one by: its spelling, or the player it was merged into.
[[nodiscard]] Name known_as(History& history, const Name& name);

/// Everyone who has played, most recent first.
[[nodiscard]] std::vector<KnownPlayer> known_players(History& history);

}  // namespace ohhell
