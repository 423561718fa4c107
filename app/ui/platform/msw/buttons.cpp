#include "app/ui/platform/msw/buttons.hpp"

#include <algorithm>
#include <optional>

#include <wx/button.h>

#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/msw/panels.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {
namespace {

struct ButtonLook {
    Look look = Look::ordinary;
    bool highlighted = false;
    std::optional<PlayerColour> player_colour;
    std::string markup;
};

struct ButtonColours {
    /// With none, what is behind the button shows.
    std::optional<ColourRole> fill;
    ColourRole line;
    ColourRole text = ColourRole::text;
};

bool is_pushed(const wxButton& button) {
    return (SendMessageW(button.GetHWND(), BM_GETSTATE, 0, 0) & BST_PUSHED) != 0;
}

ButtonColours colours_of(const wxButton& button, const ButtonLook& look) {
    using enum ColourRole;
    const bool pointed_at = is_under_pointer(button);
    if (look.player_colour) return {fill_of(*look.player_colour), fill_of(*look.player_colour), white};
    // Not IsEnabled(), which is also false behind a dialog.
    if (!button.IsThisEnabled()) {
        if (look.look == Look::quiet) return {std::nullopt, line, edge};
        return {look.look == Look::bid_key ? line : page, line, edge};
    }
    if (look.look == Look::primary) return {felt, pointed_at ? accent : felt, white};
    if (look.look == Look::suit) return {pointed_at ? amber : white, white};

    const ColourRole border = look.look == Look::tricks_key ? blue_text : edge;
    if (is_pushed(button)) return {line, border};
    if (look.highlighted) return {current, accent};
    if (look.look == Look::quiet) return {pointed_at ? std::optional(current) : std::nullopt, current};
    return {pointed_at ? current : paper, border};
}

double corner_of(Look look) {
    if (look == Look::chip) return scaled(16);
    return scaled(look == Look::bid_key || look == Look::tricks_key ? 8 : 6);
}

void paint_button(const wxButton& button, const ButtonLook& look, Painter& painter) {
    const wxRect box = button.GetClientRect();
    const ButtonColours colours = colours_of(button, look);
    const double corner = std::min(corner_of(look.look), std::min(box.width, box.height) / 2.0);
    paint_behind(button, painter);
    if (colours.fill) painter.fill_box(box, corner, *colours.fill, colours.line);
    if (look.look == Look::chip && look.highlighted)
        painter.outline(as_area(box), corner, ColourRole::accent, scaled(2));
    if (look.look == Look::bid_key && !button.IsThisEnabled())
        painter.outline(as_area(box), corner, ColourRole::edge, 1, Line::dashed);
    if (shows_focus(button))
        painter.outline(as_area(box).inset(scaled(2)), corner - 2, colours.text, scaled(2));

    const Run label{.text = button.GetLabelText().utf8_string(),
                    .colour = colours.text,
                    .bold = look.look == Look::primary};
    painter.write_markup(look.markup.empty() ? markup_of({label}, text_pixels()) : look.markup, box,
                         wxALIGN_CENTRE_HORIZONTAL, Overflow::ellipsis);
}

/// The button is painted again afterwards.
ButtonLook& look_to_change(wxButton& button) {
    const bool is_new = Kept<ButtonLook>::find(button) == nullptr;
    ButtonLook& look = Kept<ButtonLook>::of(button);
    if (is_new)
        paint_instead(button, [&button, &look](Painter& painter) { paint_button(button, look, painter); });
    button.Refresh();
    return look;
}

}  // namespace

std::string& markup_on(wxButton& button) {
    return Kept<ButtonLook>::of(button).markup;
}

void set_look(wxButton& button, Look look) {
    look_to_change(button).look = look;
}

// We paint no padding.
void remove_padding(wxButton& /*button*/) {}

// Windows gives a button the focus as it is pressed, so the presses are kept from Windows.
void never_focus(wxButton& button) {
    button.DisableFocusFromKeyboard();
    const auto push = [&button](bool pushed) {
        SendMessageW(button.GetHWND(), BM_SETSTATE, pushed ? TRUE : FALSE, 0);
    };
    for (const auto& press : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        button.Bind(press, [push](wxMouseEvent& /*event*/) { push(true); });
    button.Bind(wxEVT_LEAVE_WINDOW, [push](wxMouseEvent& event) {
        push(false);
        event.Skip();
    });
    button.Bind(wxEVT_LEFT_UP, [push, &button](wxMouseEvent& /*event*/) {
        if (!is_pushed(button)) return;
        push(false);
        wxCommandEvent click(wxEVT_BUTTON, button.GetId());
        click.SetEventObject(&button);
        button.Command(click);
    });
}

void set_highlighted(wxButton& button, bool highlighted) {
    look_to_change(button).highlighted = highlighted;
}

void fill_with(wxButton& button, PlayerColour colour) {
    look_to_change(button).player_colour = colour;
}

}  // namespace ohhell::ui::platform
