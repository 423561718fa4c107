#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "db/store/players.hpp"

namespace ohhell {

/// What a colour is used for. rgb_of() gives the actual colour in the light or the dark theme.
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
    blue_text,
    red,
    white,
    card_black,
    card_red,
    /// A fill, for white text, that is neither player's.
    drawn,
    /// Pale fills for the roles of a score sheet's cells.
    cell_player,
    cell_round,
    cell_bid,
    cell_tricks,
    cell_points,
    cell_total,
    cell_other,
    /// The values from here on have no names. fill_of() and text_colour_of() make them: first a fill for each
    /// player colour, and then a text colour for each.
    first_player,
};

/// A player's colour as a background for white text.
[[nodiscard]] constexpr ColourRole fill_of(PlayerColour colour) {
    return static_cast<ColourRole>(static_cast<std::size_t>(ColourRole::first_player) +
                                   static_cast<std::size_t>(colour) % player_colours);
}
/// A player's colour as text on the page.
[[nodiscard]] constexpr ColourRole text_colour_of(PlayerColour colour) {
    return static_cast<ColourRole>(static_cast<std::size_t>(fill_of(colour)) + player_colours);
}

/// "Blue"
[[nodiscard]] std::string colour_name(PlayerColour colour);

enum class Shade : std::uint8_t { light, dark };

/// 0xRRGGBB
[[nodiscard]] std::uint32_t rgb_of(ColourRole colour, Shade shade);

}  // namespace ohhell
