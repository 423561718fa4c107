#include "app/present/colours.hpp"

#include <array>

namespace ohhell {
namespace {

struct Shades {
    std::uint32_t light;
    std::uint32_t dark;
};

// In the order of Ink.
constexpr std::array<Shades, static_cast<std::size_t>(ColourRole::first_player)> purposes{{
    {0xF6F5F4, 0x242424},  // page
    {0xFFFFFF, 0x303030},  // paper
    {0xF6F6F6, 0x373737},  // stripe
    {0xDBEFE3, 0x24483A},  // current
    {0xD5D2CD, 0x4A4A4A},  // line
    {0x8F8B86, 0x858585},  // edge
    {0x212121, 0xF2F2F2},  // text
    {0x5E5E5E, 0xBDBDBD},  // muted
    {0x17633F, 0x7EDBA5},  // made
    {0xB3261E, 0xFFA39B},  // missed
    {0x175A3A, 0x5CC48D},  // accent
    {0x175A3A, 0x1B6341},  // felt
    {0xFFC93C, 0xFFC93C},  // amber
    {0x212121, 0x212121},  // on_amber
    {0x1C4F91, 0x24599F},  // blue
    {0x1C4F91, 0x9CC3F8},  // blue_text
    {0xB3261E, 0xB3261E},  // red
    {0xFFFFFF, 0xFFFFFF},  // white
    {0x212121, 0x212121},  // card_black
    {0xB3261E, 0xB3261E},  // card_red
}};

// The light shade is dark enough to carry white text, so it is also the fill in both themes.
constexpr std::array<Shades, player_colours> player_shades{{
    {0x006BA8, 0x6DBDF0},
    {0xAD4900, 0xFFA562},
    {0x007554, 0x4FD6AC},
    {0xA13F91, 0xF09BE2},
    {0x7A5C00, 0xE6C453},
    {0x5B4FC7, 0xB8B0FF},
    {0xC2274B, 0xFF9DB2},
    {0x007482, 0x5BD3E2},
    {0x566E00, 0xB5D455},
    {0x8A4B2D, 0xE0AE94},
    {0x4A5A70, 0xB3C2D8},
    {0x86104F, 0xF7B8D8},
}};

}  // namespace

std::uint32_t rgb_of(ColourRole colour, Shade shade) {
    const bool dark = shade == Shade::dark;
    const auto index = static_cast<std::size_t>(colour);
    if (index < purposes.size()) return dark ? purposes.at(index).dark : purposes.at(index).light;
    const std::size_t player = index - purposes.size();
    const Shades& shades = player_shades.at(player % player_colours);
    return dark && player >= player_colours ? shades.dark : shades.light;
}

}  // namespace ohhell
