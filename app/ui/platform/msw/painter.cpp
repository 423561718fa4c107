#include "app/ui/platform/msw/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include <pango/pangocairo.h>
#include <wx/control.h>

#include "app/ui/platform/application.hpp"
#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/pango/fonts.hpp"

namespace ohhell::ui::platform {
namespace {

PangoLayout* layout_of(const std::string& markup) {
    constexpr std::size_t most_kept = 500;
    static std::map<std::string, Owned<PangoLayout>> layouts;
    if (const auto found = layouts.find(markup); found != layouts.end()) return found->second.get();
    if (layouts.size() == most_kept) layouts.clear();
    PangoLayout* layout = new_layout();
    layouts[markup].reset(layout);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_markup(layout, markup.c_str(), -1);
    return layout;
}

/// A control paints itself as it handles these, without waiting to be asked.
bool changes_look(UINT message) {
    constexpr auto messages =
        std::to_array<UINT>({WM_SETTEXT, WM_ENABLE, WM_SETFOCUS, WM_KILLFOCUS, WM_UPDATEUISTATE, WM_SIZE,
                             WM_MOVE, BM_SETSTATE, BM_SETCHECK, BM_SETSTYLE});
    return std::ranges::count(messages, message) > 0;
}

}  // namespace

Painter::Painter(cairo_t* cairo) : Canvas(cairo, shade(), font_family()), cairo_(cairo) {}

wxRect Painter::visible_part() const {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cairo_, &left, &top, &right, &bottom);
    return {wxRound(left), wxRound(top), wxRound(right - left), wxRound(bottom - top)};
}

void Painter::write_markup(const std::string& markup, const wxRect& box, int alignment, Overflow overflow) {
    if (markup.empty() || !box.Intersects(visible_part())) return;
    const bool at_right = (alignment & wxALIGN_RIGHT) != 0;
    const bool in_middle = (alignment & wxALIGN_CENTRE_HORIZONTAL) != 0;
    PangoLayout* layout = layout_of(markup);
    pango_layout_set_width(layout, overflow == Overflow::none ? -1 : box.width * PANGO_SCALE);
    pango_layout_set_ellipsize(layout,
                               overflow == Overflow::ellipsis ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    pango_layout_set_alignment(layout, at_right    ? PANGO_ALIGN_RIGHT
                                       : in_middle ? PANGO_ALIGN_CENTER
                                                   : PANGO_ALIGN_LEFT);

    PangoRectangle text{};
    pango_layout_get_pixel_extents(layout, nullptr, &text);
    const int spare = std::max(0, box.width - text.width);
    const int left = box.x - text.x + (at_right ? spare : in_middle ? spare / 2 : 0);
    const int top = box.y + (box.height - text.height) / 2;
    cairo_move_to(cairo_, left, top);
    pango_cairo_show_layout(cairo_, layout);
    cairo_new_path(cairo_);
}

void Painter::fill_box(const wxRect& box, double radius, ColourRole fill, ColourRole line) {
    fill_rounded(as_area(box), radius, line);
    if (fill != line) fill_rounded(as_area(box).inset(1), radius - 1, fill);
}

void paint_part(HDC target, const wxRect& part, const Painting& paint) {
    if (part.IsEmpty()) return;
    const Owned<cairo_surface_t, cairo_surface_destroy> picture(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, part.width, part.height));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(picture.get()));
    cairo_translate(cairo.get(), -part.x, -part.y);
    Painter painter(cairo.get());
    paint(painter);
    cairo_surface_flush(picture.get());

    BITMAPINFO format{};
    format.bmiHeader.biSize = sizeof format.bmiHeader;
    format.bmiHeader.biWidth = part.width;
    // A negative height means that the top row comes first.
    format.bmiHeader.biHeight = -part.height;
    format.bmiHeader.biPlanes = 1;
    format.bmiHeader.biBitCount = 32;
    StretchDIBits(target, part.x, part.y, part.width, part.height, 0, 0, part.width, part.height,
                  cairo_image_surface_get_data(picture.get()), &format, DIB_RGB_COLORS, SRCCOPY);
}

void paint_instead(wxWindow& window, Painting paint) {
    const bool is_control = dynamic_cast<wxControl*>(&window) != nullptr;
    intercept(window,
              [is_control, paint = std::move(paint)](const WindowMessage& message) -> std::optional<LRESULT> {
                  if (message.id == WM_ERASEBKGND) return TRUE;
                  if (message.id == WM_PAINT) {
                      PAINTSTRUCT job{};
                      BeginPaint(message.window, &job);
                      reporting_errors([&] { paint_part(job.hdc, rect_of(job.rcPaint), paint); });
                      EndPaint(message.window, &job);
                      return 0;
                  }
                  if (!is_control || !changes_look(message.id)) return std::nullopt;
                  const LRESULT answer = message.pass_on();
                  InvalidateRect(message.window, nullptr, FALSE);
                  return answer;
              });
    if (!is_control) return;
    for (const auto& crossing : {wxEVT_ENTER_WINDOW, wxEVT_LEAVE_WINDOW}) {
        window.Bind(crossing, [&window](wxMouseEvent& event) {
            window.Refresh();
            event.Skip();
        });
    }
}

bool is_under_pointer(const wxWindow& control) {
    POINT pointer{};
    return GetCursorPos(&pointer) != FALSE && WindowFromPoint(pointer) == control.GetHWND();
}

bool shows_focus(const wxWindow& control) {
    return GetFocus() == control.GetHWND() &&
           (SendMessageW(control.GetHWND(), WM_QUERYUISTATE, 0, 0) & UISF_HIDEFOCUS) == 0;
}

}  // namespace ohhell::ui::platform
