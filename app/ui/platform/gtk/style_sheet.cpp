#include "app/ui/platform/gtk/style_sheet.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/ui/platform/pango/markup.hpp"

namespace ohhell::ui::platform {
namespace {

constexpr const char* css_rules = R"css(
notebook > header.top { background: @oh_paper; border-color: @oh_line; }
notebook > header.top > tabs > tab { padding: 4px 22px; }
notebook > header.top > tabs > tab:checked { box-shadow: inset 0 -3px @oh_accent; }
check:checked, radio:checked { background: @oh_felt; border-color: @oh_felt; color: white; }
menuitem:hover, entry selection, textview selection { background: @oh_felt; color: white; }
menubar > menuitem:hover { background: none; color: @oh_accent; box-shadow: inset 0 -3px @oh_accent; }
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
button.oh.primary { background: @oh_felt; border-color: @oh_felt; color: white; font-weight: bold;
                    padding-left: 22px; padding-right: 22px; outline-color: white; }
button.oh.unpadded { padding: 0; min-width: 0; min-height: 0; }
button.oh.primary:hover { background: shade(@oh_felt, 1.25); }
button.oh.primary:disabled { background: @oh_page; border-color: @oh_line; }
button.oh.quiet { background: none; border-color: transparent; padding: 2px 4px; min-width: 20px; }
button.oh.quiet:hover { background: @oh_current; }
button.oh.highlighted { background: @oh_current; border-color: @oh_accent; }
button.oh.chip { border-radius: 16px; padding: 2px 12px; }
button.oh.chip.highlighted { box-shadow: inset 0 0 0 1px @oh_accent; }
button.oh.bid-key, button.oh.tricks-key { border-radius: 8px; }
button.oh.tricks-key { border-color: @oh_blue_text; }
button.oh.bid-key:disabled { background: @oh_line; border: 1px dashed @oh_edge; }
button.oh.suit { background: white; border-color: white; border-radius: 5px; }
button.oh.suit:hover { background: @oh_amber; }
scrollbar.vertical:not(.overlay-indicator) { background: none; border: none; }
scrolledwindow.oh-table { border: 1px solid @oh_line; }
/* In a list, GTK would use Ctrl+N and Ctrl+P to move down and up. We need them for New game and Print. */
@binding-set oh-list { unbind "<Control>n"; unbind "<Control>p"; }
.oh-table treeview { -gtk-key-bindings: oh-list; }
.oh-table treeview { background: @oh_paper; color: @oh_text;
                     -GtkTreeView-horizontal-separator: 0; -GtkTreeView-vertical-separator: 0; }
.oh-table treeview:selected { background: @oh_current; color: @oh_text; }
.oh-table treeview header button { background: @oh_paper; padding: 0; min-width: 0; border-width: 0 0 1px 0;
                                   border-color: @oh_line; box-shadow: none; }
)css";

}  // namespace

std::string style_sheet(Shade shade) {
    std::string css;
    for (const auto& [name, colour] : {std::pair{"oh_page", ColourRole::page},
                                       {"oh_paper", ColourRole::paper},
                                       {"oh_current", ColourRole::current},
                                       {"oh_line", ColourRole::line},
                                       {"oh_edge", ColourRole::edge},
                                       {"oh_text", ColourRole::text},
                                       {"oh_accent", ColourRole::accent},
                                       {"oh_felt", ColourRole::felt},
                                       {"oh_amber", ColourRole::amber},
                                       {"oh_blue_text", ColourRole::blue_text},
                                       // GTK's own grey for the hint in a field is too faint to read.
                                       {"placeholder_text_color", ColourRole::muted}}) {
        css += fmt::format("@define-color {} {};\n", name, hex_of(colour, shade));
    }
    css += css_rules;
    for (std::size_t i = 0; i < player_colours; ++i) {
        css += fmt::format("button.oh.quiet.player-{} {{ background: {}; color: white; }}\n", i,
                           hex_of(fill_of(static_cast<PlayerColour>(i)), shade));
    }
    return css;
}

}  // namespace ohhell::ui::platform
