#pragma once

#include <cstddef>
#include <cstdint>

#include "model/limits.hpp"

namespace ohhell {

/// An index into the palette, which has a colour for every seat of the largest table.
enum class PlayerColour : std::uint8_t {};
inline constexpr std::size_t player_colours = limits::max_players;

}  // namespace ohhell
