#pragma once

#include <wx/panel.h>

#include "app/draw/canvas.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/surfaces.hpp"

namespace ohhell::ui {

/// The space between the parts of a page, and around them.
inline const int gap = platform::scaled(10);
inline const int margin = platform::scaled(16);

/// A panel with round corners that lies on the page.
class Card : public wxPanel {
public:
    explicit Card(wxWindow* parent, ColourRole fill = ColourRole::paper);

    void set_fill(ColourRole fill);

protected:
    static inline const double corner = platform::scaled(8);

    virtual void paint(Canvas& canvas);

private:
    ColourRole fill_;
};

/// A part of `box`, given in fractions of its width and height.
[[nodiscard]] wxRect part_of(const wxRect& box, double left, double top, double right, double bottom);
/// The cell at `index` of `count` equal ones side by side.
[[nodiscard]] wxRect cell_of(const wxRect& row, int index, int count, int between);
/// Whether a page is taller than it is wide. Its two halves then go one above the other.
[[nodiscard]] inline bool is_upright(const wxWindow& page) {
    return page.GetClientSize().y > page.GetClientSize().x;
}
/// Returns a strip of this size from one side of `box`, and shrinks `box` by the strip and the gap after it.
wxRect cut(wxRect& box, wxDirection side, double size, int after = gap);

}  // namespace ohhell::ui
