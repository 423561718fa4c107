#include "app/ui/platform/surfaces.hpp"

#include <gtk/gtk.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/notebook.h>
#include <wx/toplevel.h>

#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/pango/fonts.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui::platform {

// Otherwise wxWidgets waits for the window manager before it shows the window. Meanwhile GTK lays the window
// out at a size of one pixel, and fills the terminal with warnings.
void prepare_to_show(wxTopLevelWindow& window) {
    gtk_widget_realize(window.GetHandle());
    // wxWidgets holds a new frame at its size until it is idle. Letting go then has all of it painted again.
    if (dynamic_cast<wxFrame*>(&window) != nullptr) gtk_widget_set_size_request(window.m_wxwindow, -1, -1);
}

int menu_bar_height(const wxFrame& frame) {
    return frame.GetMenuBar()->GetSize().y;
}

double display_scale() {
    return 1;
}

// GTK paints nothing until the event in hand is over.
void build_unseen(wxWindow& /*holder*/, const std::function<void()>& build) {
    build();
}

// Otherwise each change of a label has the notebook laid out again, and the notebook then repaints all of
// itself. That makes a key take about 40% longer.
void keep_layout_inside(wxWindow& window) {
    g_object_set(window.GetHandle(), "resize-mode", GTK_RESIZE_QUEUE, nullptr);
}

void on_paint(wxWindow& window, std::function<void(Canvas&)> paint) {
    window.Bind(wxEVT_PAINT, [&window, paint = std::move(paint)](wxPaintEvent& /*event*/) {
        Canvas canvas(window.GTKPaintContext(), shade(), font_family());
        paint(canvas);
    });
}

void keep_scroll_bar(wxWindow& scroller) {
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(scroller.GetHandle()), FALSE);
}

void show_tabs(wxNotebook& notebook, bool shown) {
    gtk_notebook_set_show_tabs(GTK_NOTEBOOK(notebook.GetHandle()), shown ? TRUE : FALSE);
}

}  // namespace ohhell::ui::platform
