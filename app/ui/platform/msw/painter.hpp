#pragma once

#include <functional>
#include <string>

#include <cairo.h>
#include <wx/gdicmn.h>

#include "app/draw/canvas.hpp"
#include "app/ui/platform/msw/win32.hpp"
#include "app/ui/platform/surfaces.hpp"
#include "app/ui/platform/text.hpp"

/// Windows' own controls know neither styled text nor a dark theme. So they keep their behaviour, and what
/// they tell a screen reader, and we paint them.
namespace ohhell::ui::platform {

/// A Canvas that also writes styled text.
class Painter : public Canvas {
public:
    explicit Painter(cairo_t* cairo);

    [[nodiscard]] cairo_t* cairo() const { return cairo_; }
    /// The part that is being painted. What lies outside it need not be.
    [[nodiscard]] wxRect visible_part() const;

    /// Writes the result of markup_of(), halfway down the box.
    void write_markup(const std::string& markup, const wxRect& box, int alignment, Overflow overflow);
    /// A rounded box with a line around it.
    void fill_box(const wxRect& box, double radius, ColourRole fill, ColourRole line);

private:
    cairo_t* cairo_;
};

using Painting = std::function<void(Painter&)>;

/// Paints out of sight, and then shows this part in one step.
void paint_part(HDC target, const wxRect& part, const Painting& paint);
/// From now on `paint`, and not Windows, paints all that is within the window's border.
void paint_instead(wxWindow& window, Painting paint);

[[nodiscard]] bool is_under_pointer(const wxWindow& control);
/// Whether it has the focus, and the user has moved the focus with the keyboard.
[[nodiscard]] bool shows_focus(const wxWindow& control);

}  // namespace ohhell::ui::platform
