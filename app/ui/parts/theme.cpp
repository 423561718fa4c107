#include "app/ui/parts/theme.hpp"

#include <array>

#include <fmt/core.h>
#include <wx/settings.h>

#include "app/ui/platform/gtk.hpp"

namespace ohhell::ui {
namespace {

struct Shades {
    std::uint32_t light;
    std::uint32_t dark;
};

// In the order of Ink.
constexpr std::array<Shades, static_cast<std::size_t>(Ink::first_player)> purposes{{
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
    {0xB84E00, 0xFFA562},
    {0x007A58, 0x4FD6AC},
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

bool& theme_is_dark() {
    static bool dark = false;
    return dark;
}

std::uint32_t rgb_of(Ink ink) {
    const auto index = static_cast<std::size_t>(ink);
    if (index < purposes.size()) return theme_is_dark() ? purposes.at(index).dark : purposes.at(index).light;
    const std::size_t player = index - purposes.size();
    const Shades& shades = player_shades.at(player % player_colours);
    return theme_is_dark() && player >= player_colours ? shades.dark : shades.light;
}

// The classes here are those of Look, in buttons.cpp, and of Table.
constexpr const char* style_sheet = R"css(
notebook > header.top > tabs > tab { padding: 4px 22px; }
notebook > header.top > tabs > tab:checked { box-shadow: inset 0 -3px @oh_accent; }
check:checked, radio:checked { background: @oh_felt; border-color: @oh_felt; color: white; }
entry:focus, spinbutton:focus { border-color: @oh_accent; box-shadow: inset 0 0 0 1px @oh_accent; }
button.oh, button.combo { background: @oh_paper; color: @oh_text; border: 1px solid @oh_edge; border-radius: 6px;
            box-shadow: none; text-shadow: none; outline-color: @oh_text; }
button.oh:hover, button.combo:hover { background: @oh_current; }
button.oh:active { background: @oh_line; }
button.oh:disabled { background: @oh_page; border-color: @oh_line; }
button.oh:disabled label { color: @oh_edge; }
button.oh.fitted { padding: 0; min-width: 0; min-height: 0; }
button.oh.primary { background: @oh_felt; border-color: @oh_felt; color: white; font-weight: bold;
                    padding-left: 22px; padding-right: 22px; outline-color: white; }
button.oh.primary:hover { background: shade(@oh_felt, 1.25); }
button.oh.primary:disabled { background: @oh_page; border-color: @oh_line; }
button.oh.quiet { background: none; border-color: transparent; padding: 2px 4px; min-width: 20px; }
button.oh.quiet:hover { background: @oh_current; }
button.oh.narrowing { background: @oh_current; border-color: @oh_accent; }
button.oh.chip { border-radius: 16px; padding: 2px 12px; }
button.oh.bid-key, button.oh.tricks-key { border-radius: 8px; }
button.oh.tricks-key { border-color: @oh_blue_text; }
button.oh.bid-key:disabled { background: @oh_line; border: 1px dashed @oh_edge; }
button.oh.suit, button.oh.chosen-suit { background: white; border-color: white; border-radius: 5px; }
button.oh.suit:hover { background: @oh_amber; }
button.oh.chosen-suit { border: 4px solid @oh_amber; }
scrollbar.vertical:not(.overlay-indicator) { background: none; border: none; }
scrolledwindow.oh-table { border: 1px solid @oh_line; }
.oh-table treeview { background: @oh_paper; color: @oh_text;
                     -GtkTreeView-horizontal-separator: 0; -GtkTreeView-vertical-separator: 0; }
.oh-table treeview:selected { background: @oh_current; color: @oh_text; }
.oh-table treeview header button { background: @oh_paper; padding: 0; min-width: 0; border-width: 0 0 1px 0;
                                   border-color: @oh_line; box-shadow: none; }
)css";

}  // namespace

void apply_theme() {
    theme_is_dark() = wxSystemSettings::GetAppearance().IsDark();
    std::string css;
    for (const auto& [name, ink] : {std::pair{"page", Ink::page},
                                    {"paper", Ink::paper},
                                    {"current", Ink::current},
                                    {"line", Ink::line},
                                    {"edge", Ink::edge},
                                    {"text", Ink::text},
                                    {"accent", Ink::accent},
                                    {"felt", Ink::felt},
                                    {"amber", Ink::amber},
                                    {"blue_text", Ink::blue_text}}) {
        css += fmt::format("@define-color oh_{} {};\n", name, hex_of(ink));
    }
    css += style_sheet;
    for (std::size_t i = 0; i < player_colours; ++i)
        css += fmt::format("button.oh.quiet.player-{} {{ background: {}; color: white; }}\n", i,
                           hex_of(fill_of(static_cast<PlayerColour>(i))));
    gtk::set_style_sheet(css);
}

wxColour colour_of(Ink ink) {
    const std::uint32_t rgb = rgb_of(ink);
    return {static_cast<unsigned char>(rgb >> 16U), static_cast<unsigned char>(rgb >> 8U),
            static_cast<unsigned char>(rgb)};
}

std::string hex_of(Ink ink) {
    return fmt::format("#{:06X}", rgb_of(ink));
}

void on_theme_change(wxWindow& window, std::function<void()> restyle) {
    window.Bind(wxEVT_SYS_COLOUR_CHANGED, [restyle = std::move(restyle)](wxSysColourChangedEvent& event) {
        restyle();
        event.Skip();
    });
}

void set_ground(wxWindow& window, Ink ink) {
    const auto restyle = [&window, ink] { window.SetOwnBackgroundColour(colour_of(ink)); };
    restyle();
    on_theme_change(window, restyle);
}

}  // namespace ohhell::ui
