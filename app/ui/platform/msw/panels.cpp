#include "app/ui/platform/msw/panels.hpp"

#include <utility>

#include "app/ui/platform/msw/labels.hpp"

namespace ohhell::ui::platform {
namespace {

struct OwnPainting {
    std::function<void(Canvas&)> paint;
};

/// A panel with no colour of its own shows what is behind it.
void paint_ground(const wxWindow& panel, Painter& painter) {
    if (panel.UseBackgroundColour() || panel.IsTopLevel()) {
        const wxColour colour = panel.GetBackgroundColour();
        constexpr double brightest = 255;
        cairo_set_source_rgb(painter.cairo(), colour.Red() / brightest, colour.Green() / brightest,
                             colour.Blue() / brightest);
        cairo_paint(painter.cairo());
    } else {
        paint_behind(panel, painter);
    }
    if (const OwnPainting* own = Kept<OwnPainting>::find(panel)) own->paint(painter);
}

}  // namespace

void dress_panel(wxWindow& panel) {
    // Otherwise a screen reader calls it "panel".
    if (!panel.IsTopLevel()) SetWindowTextW(panel.GetHWND(), L"");
    paint_instead(panel, [&panel](Painter& painter) {
        paint_ground(panel, painter);
        paint_labels_in(panel, painter);
    });
}

void paint_behind(const wxWindow& control, Painter& painter) {
    cairo_save(painter.cairo());
    cairo_translate(painter.cairo(), -control.GetPosition().x, -control.GetPosition().y);
    paint_ground(*control.GetParent(), painter);
    cairo_restore(painter.cairo());
}

void on_paint(wxWindow& window, std::function<void(Canvas&)> paint) {
    Kept<OwnPainting>::of(window).paint = std::move(paint);
}

}  // namespace ohhell::ui::platform
