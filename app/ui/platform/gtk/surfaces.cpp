#include "app/ui/platform/surfaces.hpp"

#include <gtk/gtk.h>
#include <wx/notebook.h>
#include <wx/toplevel.h>

#include "app/ui/platform/gtk/fonts.hpp"
#include "app/ui/platform/looks.hpp"

namespace ohhell::ui::platform {
namespace {

gboolean resume_painting(void* surface) {
    if (gdk_window_is_destroyed(GDK_WINDOW(surface)) == FALSE) gdk_window_thaw_updates(GDK_WINDOW(surface));
    return G_SOURCE_REMOVE;
}

gboolean resume_painting_when_idle(GtkWidget* window, GdkEvent* /*event*/, void* surface) {
    g_signal_handlers_disconnect_by_data(window, surface);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, resume_painting, g_object_ref(surface), g_object_unref);
    return FALSE;
}

}  // namespace

// Otherwise wxWidgets waits for the window manager before it shows the window. Meanwhile GTK lays the window
// out at a size of one pixel, and fills the terminal with warnings.
void prepare_to_show(wxTopLevelWindow& window) {
    gtk_widget_realize(window.GetHandle());
}

// A new window is laid out several times, and GTK would paint each of them.
void paint_when_settled(wxTopLevelWindow& window) {
    GdkWindow* surface = gtk_widget_get_window(window.GetHandle());
    gdk_window_freeze_updates(surface);
    g_signal_connect(window.GetHandle(), "map-event", G_CALLBACK(resume_painting_when_idle), surface);
}

// Otherwise each change of a label has the notebook laid out again, and the notebook then repaints all of
// itself.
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
