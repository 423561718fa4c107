#include "app/ui/parts/theme.hpp"

#include <array>

#include <fmt/core.h>
#include <wx/settings.h>

#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {
namespace {

Shade& shade_in_force() {
    static Shade shade = Shade::light;
    return shade;
}

// The classes here are those of Look, in buttons.cpp, and of Table.
constexpr const char* style_sheet = R"css(
notebook > header.top > tabs > tab { padding: 4px 22px; }
notebook > header.top > tabs > tab:checked { box-shadow: inset 0 -3px @oh_accent; }
check:checked, radio:checked { background: @oh_felt; border-color: @oh_felt; color: white; }
entry:focus, spinbutton:focus { border-color: @oh_accent; box-shadow: inset 0 0 0 1px @oh_accent; }
button.oh, button.combo { background: @oh_paper; color: @oh_text; border: 1px solid @oh_edge; border-radius: 6px;
            box-shadow: none; text-shadow: none; outline-color: @oh_text; }
button.oh, button.combo, checkbutton, radiobutton { outline-style: solid; outline-width: 2px; outline-offset: -4px; }
checkbutton, radiobutton { outline-color: @oh_text; outline-offset: 0; }
button.oh:hover, button.combo:hover { background: @oh_current; }
button.oh:active { background: @oh_line; }
button.combo:disabled { color: @oh_edge; }
button.oh:disabled, button.combo:disabled { background: @oh_page; border-color: @oh_line; }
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
/* A list would take the keys of New game and Print for down and up. */
@binding-set oh-list { unbind "<Control>n"; unbind "<Control>p"; }
.oh-table treeview { -gtk-key-bindings: oh-list; }
.oh-table treeview { background: @oh_paper; color: @oh_text;
                     -GtkTreeView-horizontal-separator: 0; -GtkTreeView-vertical-separator: 0; }
.oh-table treeview:selected { background: @oh_current; color: @oh_text; }
.oh-table treeview header button { background: @oh_paper; padding: 0; min-width: 0; border-width: 0 0 1px 0;
                                   border-color: @oh_line; box-shadow: none; }
)css";

}  // namespace

void apply_theme() {
    shade_in_force() = wxSystemSettings::GetAppearance().IsDark() ? Shade::dark : Shade::light;
    std::string css;
    for (const auto& [name, colour] : {std::pair{"page", ColourRole::page},
                                       {"paper", ColourRole::paper},
                                       {"current", ColourRole::current},
                                       {"line", ColourRole::line},
                                       {"edge", ColourRole::edge},
                                       {"text", ColourRole::text},
                                       {"accent", ColourRole::accent},
                                       {"felt", ColourRole::felt},
                                       {"amber", ColourRole::amber},
                                       {"blue_text", ColourRole::blue_text}}) {
        css += fmt::format("@define-color oh_{} {};\n", name, hex_of(colour));
    }
    // GTK's own grey for a field's hint is too faint to read.
    css += fmt::format("@define-color placeholder_text_color {};\n", hex_of(ColourRole::muted));
    css += style_sheet;
    for (std::size_t i = 0; i < player_colours; ++i)
        css += fmt::format("button.oh.quiet.player-{} {{ background: {}; color: white; }}\n", i,
                           hex_of(fill_of(static_cast<PlayerColour>(i))));
    platform::set_style_sheet(css);
}

Shade shade() {
    return shade_in_force();
}

wxColour colour_of(ColourRole colour) {
    const std::uint32_t rgb = rgb_of(colour, shade());
    return {static_cast<unsigned char>(rgb >> 16U), static_cast<unsigned char>(rgb >> 8U),
            static_cast<unsigned char>(rgb)};
}

std::string hex_of(ColourRole colour) {
    return fmt::format("#{:06X}", rgb_of(colour, shade()));
}

void on_theme_change(wxWindow& window, std::function<void()> restyle) {
    window.Bind(wxEVT_SYS_COLOUR_CHANGED, [restyle = std::move(restyle)](wxSysColourChangedEvent& event) {
        restyle();
        event.Skip();
    });
}

void set_ground(wxWindow& window, ColourRole colour) {
    // Otherwise wxWidgets makes a drawing context at each paint, for an event that nobody handles.
    window.SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    const auto restyle = [&window, colour] { window.SetOwnBackgroundColour(colour_of(colour)); };
    restyle();
    on_theme_change(window, restyle);
}

}  // namespace ohhell::ui
