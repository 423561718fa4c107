#pragma once

#include <cstdint>

#include "db/store/players.hpp"

namespace ohhell {

/// A colour by its purpose. The theme says what it looks like.
enum class ColourRole : std::uint8_t {
    page,
    paper,
    stripe,
    current,
    line,
    edge,
    text,
    muted,
    made,
    missed,
    accent,
    felt,
    amber,
    on_amber,
    blue,
    blue_text,
    red,
    white,
    card_black,
    card_red,
    /// Then come each player's colour as a fill under white text, and each as text.
    first_player,
};

[[nodiscard]] constexpr ColourRole fill_of(PlayerColour colour) {
    return static_cast<ColourRole>(static_cast<std::size_t>(ColourRole::first_player) +
                                   static_cast<std::size_t>(colour) % player_colours);
}
[[nodiscard]] constexpr ColourRole text_colour_of(PlayerColour colour) {
    return static_cast<ColourRole>(static_cast<std::size_t>(fill_of(colour)) + player_colours);
}

enum class Shade : std::uint8_t { light, dark };

/// 0xRRGGBB
[[nodiscard]] std::uint32_t rgb_of(ColourRole colour, Shade shade);

}  // namespace ohhell
