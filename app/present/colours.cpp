#include "app/present/colours.hpp"

#include <array>

#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

struct Shades {
    std::uint32_t light;
    std::uint32_t dark;
};

struct PlayerShades {
    /// A function, since the language can change while the program runs.
    std::string (*name)();
    /// The light shade is dark enough for white text, so it also serves as the fill in both themes.
    Shades shades;
};

/// A PlayerColour is an index into this list. Histories store that index, so the order must not change.
constexpr std::array<PlayerShades, player_colours> player_shades{{
    {[] { return tr("Blue"); }, {0x006BA8, 0x6DBDF0}},
    {[] { return tr("Orange"); }, {0xAD4900, 0xFFA562}},
    {[] { return tr("Green"); }, {0x007554, 0x4FD6AC}},
    {[] { return tr("Magenta"); }, {0xA13F91, 0xF09BE2}},
    {[] { return tr("Gold"); }, {0x7A5C00, 0xE6C453}},
    {[] { return tr("Violet"); }, {0x5B4FC7, 0xB8B0FF}},
    {[] { return tr("Red"); }, {0xC2274B, 0xFF9DB2}},
    {[] { return tr("Teal"); }, {0x007482, 0x5BD3E2}},
    {[] { return tr("Olive"); }, {0x566E00, 0xB5D455}},
    {[] { return tr("Brown"); }, {0x8A4B2D, 0xE0AE94}},
    {[] { return tr("Slate"); }, {0x4A5A70, 0xB3C2D8}},
    {[] { return tr("Plum"); }, {0x86104F, 0xF7B8D8}},
}};

Shades shades_of(ColourRole role) {
    switch (role) {
        using enum ColourRole;
        case page: return {0xF6F5F4, 0x242424};
        case paper: return {0xFFFFFF, 0x303030};
        case stripe: return {0xF6F6F6, 0x373737};
        case current: return {0xDBEFE3, 0x24483A};
        case line: return {0xD5D2CD, 0x4A4A4A};
        case edge: return {0x8F8B86, 0x858585};
        case text: return {0x212121, 0xF2F2F2};
        case muted: return {0x5E5E5E, 0xBDBDBD};
        case made: return {0x17633F, 0x7EDBA5};
        case missed: return {0xB3261E, 0xFFA39B};
        case accent: return {0x175A3A, 0x5CC48D};
        case felt: return {0x175A3A, 0x1B6341};
        case amber: return {0xFFC93C, 0xFFC93C};
        case on_amber: return {0x212121, 0x212121};
        case blue_text: return {0x1C4F91, 0x9CC3F8};
        case red: return {0xB3261E, 0xB3261E};
        case white: return {0xFFFFFF, 0xFFFFFF};
        case card_black: return {0x212121, 0x212121};
        case card_red: return {0xB3261E, 0xB3261E};
        case drawn: return {0x5E5E5E, 0x6B6B6B};
        case cell_player: return {0xE7E2FA, 0x453D6B};
        case cell_round: return {0xFFF0C7, 0x574A1F};
        case cell_bid: return {0xDBEFE3, 0x24483A};
        case cell_tricks: return {0xDCE8FA, 0x27415F};
        case cell_points: return {0xF9DFF1, 0x59304F};
        case cell_total: return {0xFAE1DA, 0x5E372C};
        case cell_other: return {0xE9E7E4, 0x474747};
        case first_player: break;
    }
    const auto index = static_cast<std::size_t>(role) - static_cast<std::size_t>(ColourRole::first_player);
    const Shades& player = player_shades.at(index % player_colours).shades;
    const bool is_fill = index < player_colours;
    return is_fill ? Shades{player.light, player.light} : player;
}

}  // namespace

std::string colour_name(PlayerColour colour) {
    return player_shades.at(static_cast<std::size_t>(colour) % player_colours).name();
}

std::uint32_t rgb_of(ColourRole colour, Shade shade) {
    const Shades shades = shades_of(colour);
    return shade == Shade::dark ? shades.dark : shades.light;
}

}  // namespace ohhell
