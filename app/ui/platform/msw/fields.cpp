#include "app/ui/platform/msw/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <wx/choice.h>
#include <wx/gauge.h>
#include <wx/textctrl.h>

#include "app/ui/platform/msw/fonts.hpp"
#include "app/ui/platform/msw/panels.hpp"
#include "app/ui/platform/pango/markup.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {
namespace {

const int field_corner = scaled(6);
const int field_padding = scaled(8);

/// For what Windows still paints: typed text, and an open list.
void use_paper_colours(wxWindow& control) {
    const auto restyle = [&control] {
        control.SetOwnBackgroundColour(wx_colour_of(ColourRole::paper));
        control.SetOwnForegroundColour(wx_colour_of(ColourRole::text));
    };
    restyle();
    control.Bind(wxEVT_SYS_COLOUR_CHANGED, [restyle](wxSysColourChangedEvent& event) {
        restyle();
        event.Skip();
    });
}

/// Paints over the whole window, with its top left corner as the origin, but for the part that is `spared`.
void paint_border(const wxWindow& window, const wxRect& spared, const Painting& paint) {
    HDC whole = GetWindowDC(window.GetHWND());
    ExcludeClipRect(whole, spared.x, spared.y, spared.x + spared.width, spared.y + spared.height);
    paint_part(whole, wxRect(window.GetSize()), paint);
    ReleaseDC(window.GetHWND(), whole);
}

/// Windows puts a line of text at the top of a field, so the border is made to take all the rest.
wxRect text_part_of(const wxTextCtrl& field, const wxSize& whole) {
    const int height = std::min(whole.y, field.GetCharHeight());
    const int side = std::min(field_padding, whole.x / 4);
    return {side, (whole.y - height) / 2, whole.x - 2 * side, height};
}

void paint_field_border(const wxTextCtrl& field) {
    paint_border(field, text_part_of(field, field.GetSize()), [&field](Painter& painter) {
        const wxRect box(field.GetSize());
        paint_behind(field, painter);
        painter.fill_box(box, field_corner, ColourRole::paper,
                         field.IsThisEnabled() ? ColourRole::edge : ColourRole::line);
        if (field.HasFocus()) painter.outline(as_area(box), field_corner, ColourRole::accent, scaled(2));
    });
}

/// The wheel scrolls the form, whichever control passes under the pointer.
LRESULT scroll_form(const WindowMessage& wheel) {
    return SendMessageW(GetParent(wheel.window), wheel.id, wheel.word, wheel.argument);
}

std::optional<LRESULT> handle_for_field(const wxTextCtrl& field, const WindowMessage& message) {
    switch (message.id) {
        case WM_NCCALCSIZE: {
            // In both forms of this message, the argument begins with the rectangle.
            RECT& rect = message.pointee<RECT>();
            const wxRect text = text_part_of(field, rect_of(rect).GetSize());
            rect = {rect.left + text.x, rect.top + text.y, rect.left + text.x + text.width,
                    rect.top + text.y + text.height};
            return 0;
        }
        case WM_NCPAINT: paint_field_border(field); return 0;
        case WM_MOUSEWHEEL: return scroll_form(message);
        case WM_NCHITTEST: return HTCLIENT;
        case WM_SETFONT:
        case WM_SETFOCUS:
        case WM_KILLFOCUS:
        case WM_ENABLE: {
            const LRESULT answer = message.pass_on();
            SetWindowPos(message.window, nullptr, 0, 0, 0, 0,
                         SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
            RedrawWindow(message.window, nullptr, nullptr, RDW_FRAME | RDW_INVALIDATE);
            return answer;
        }
        default: return std::nullopt;
    }
}

void write_words(Painter& painter, const wxWindow& control, const wxString& words, const wxRect& box,
                 Overflow overflow) {
    const Run run = plain(words.utf8_string(), control.IsThisEnabled() ? ColourRole::text : ColourRole::edge);
    painter.write_markup(markup_of({run}, text_pixels()), box, wxALIGN_LEFT, overflow);
}

void paint_choice(const wxChoice& choice, Painter& painter) {
    const wxRect box = choice.GetClientRect();
    const bool enabled = choice.IsThisEnabled();
    const ColourRole fill = is_under_pointer(choice) ? ColourRole::current : ColourRole::paper;
    paint_behind(choice, painter);
    painter.fill_box(box, field_corner, enabled ? fill : ColourRole::page,
                     enabled ? ColourRole::edge : ColourRole::line);
    if (choice.HasFocus()) painter.outline(as_area(box), field_corner, ColourRole::accent, scaled(2));

    const double arm = scaled(4);
    const Point tip{box.width - field_padding - arm, (box.height + arm) / 2};
    painter.stroke({{tip.x - arm, tip.y - arm}, tip, {tip.x + arm, tip.y - arm}},
                   enabled ? ColourRole::text : ColourRole::edge, 1.5 * display_scale());
    const wxRect words(field_padding, 0, wxRound(tip.x - arm) - field_padding, box.height);
    // Not GetStringSelection(), which does not follow the arrow keys in an open list.
    const int chosen = choice.GetCurrentSelection();
    if (chosen != wxNOT_FOUND)
        write_words(painter, choice, choice.GetString(static_cast<unsigned>(chosen)), words,
                    Overflow::ellipsis);
}

enum class Tick : std::uint8_t { square, round };

int room_for_tick(const wxControl& control) {
    return GetSystemMetrics(SM_CXMENUCHECK) + control.GetCharWidth();
}

void paint_tick_box(const wxControl& control, Tick shape, Painter& painter) {
    const int room = room_for_tick(control);
    const int side = wxRound(0.34 * room) * 2;
    const wxRect box = control.GetClientRect();
    const wxRect mark(0, (box.height - side) / 2, side, side);
    const double corner = shape == Tick::round ? side / 2 : scaled(3);
    const bool ticked = SendMessageW(control.GetHWND(), BM_GETCHECK, 0, 0) == BST_CHECKED;
    const bool enabled = control.IsThisEnabled();

    paint_behind(control, painter);
    if (ticked) {
        painter.fill_rounded(as_area(mark), corner, enabled ? ColourRole::felt : ColourRole::edge);
        const auto at = [&](double x, double y) { return Point{mark.x + x * side, mark.y + y * side}; };
        if (shape == Tick::round)
            painter.fill_rounded(as_area(mark).inset(std::round(0.3 * side)), side, ColourRole::white);
        if (shape == Tick::square)
            painter.stroke({at(0.22, 0.52), at(0.42, 0.72), at(0.78, 0.3)}, ColourRole::white, side / 7.0);
    } else {
        painter.fill_box(mark, corner, is_under_pointer(control) ? ColourRole::current : ColourRole::paper,
                         enabled ? ColourRole::edge : ColourRole::line);
    }
    write_words(painter, control, control.GetLabelText(), {room, 0, box.width - room, box.height},
                Overflow::none);
    if (shows_focus(control)) painter.outline(as_area(box), scaled(3), ColourRole::text, 1);
}

}  // namespace

void dress_text_field(wxTextCtrl& field) {
    field.SetOwnFont(font_of_windows(text_pixels()));
    use_paper_colours(field);
    if (field.IsMultiLine()) return draw_line_around(field);
    intercept(field, [&field](const WindowMessage& message) { return handle_for_field(field, message); });
}

void dress_choice(wxChoice& choice) {
    // wxWidgets sizes the control by its font. Ours is wider than Windows', and we leave more room around it.
    constexpr double roomier = 1.15;
    choice.SetOwnFont(font_of_windows(roomier * text_pixels()));
    use_paper_colours(choice);
    paint_instead(choice, [&choice](Painter& painter) { paint_choice(choice, painter); });
    intercept(choice, [](const WindowMessage& message) {
        if (message.id == WM_MOUSEWHEEL && SendMessageW(message.window, CB_GETDROPPEDSTATE, 0, 0) == FALSE)
            return std::optional(scroll_form(message));
        // It paints a new choice by itself.
        constexpr auto may_choose = std::to_array<UINT>(
            {CB_SETCURSEL, WM_COMMAND, WM_KEYDOWN, WM_CHAR, WM_LBUTTONDOWN, WM_LBUTTONUP});
        if (std::ranges::count(may_choose, message.id) == 0) return std::optional<LRESULT>();
        const LRESULT answer = message.pass_on();
        InvalidateRect(message.window, nullptr, FALSE);
        return std::optional(answer);
    });
}

void dress_check_box(wxControl& box) {
    paint_instead(box, [&box](Painter& painter) { paint_tick_box(box, Tick::square, painter); });
}

void dress_radio_button(wxControl& button) {
    paint_instead(button, [&button](Painter& painter) { paint_tick_box(button, Tick::round, painter); });
}

// wxWidgets has Windows measure the words, and on a scaled screen they come out wider as we draw them.
void fit_to_words(wxControl& tick_box) {
    const wxSize words = measure({plain(tick_box.GetLabelText().utf8_string())}, text_pixels(), std::nullopt);
    tick_box.SetMinSize({room_for_tick(tick_box) + words.x + scaled(3), wxDefaultCoord});
}

void dress_gauge(wxGauge& gauge) {
    paint_instead(gauge, [&gauge](Painter& painter) {
        Area bar = as_area(gauge.GetClientRect());
        paint_behind(gauge, painter);
        painter.fill_rounded(bar, scaled(4), ColourRole::line);
        bar.width = std::round(bar.width * gauge.GetValue() / std::max(1, gauge.GetRange()));
        painter.fill_rounded(bar, scaled(4), ColourRole::accent);
    });
}

void draw_line_around(wxWindow& window) {
    intercept(window, [&window](const WindowMessage& message) -> std::optional<LRESULT> {
        if (message.id != WM_NCPAINT) return std::nullopt;
        message.pass_on();
        const wxRect whole(window.GetSize());
        paint_border(window, wxRect(whole).Deflate(1),
                     [&](Painter& painter) { painter.fill(as_area(whole), ColourRole::line); });
        return 0;
    });
}

}  // namespace ohhell::ui::platform
