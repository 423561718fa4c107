// This file is compiled by itself, since X's headers define common words as macros.

#include <vector>

#include <gtk/gtk.h>
#include <wx/window.h>

#include "app/ui/platform/gtk/glib.hpp"
#include "app/ui/platform/keyboard.hpp"

// Last, for the same reason.
#include <gdk/gdkx.h>

namespace ohhell::ui::platform {
namespace {

/// Under X, keys typed after a window has closed are lost until the window manager gives another the focus.
/// A Wayland compositor leaves no such gap.
void move_focus_now(GdkWindow* window) {
    GdkDisplay* display = gdk_window_get_display(window);
    if (!GDK_IS_X11_DISPLAY(display)) return;
    // It is an error if the window is minimised.
    gdk_x11_display_error_trap_push(display);
    XSetInputFocus(gdk_x11_display_get_xdisplay(display), gdk_x11_window_get_xid(window), RevertToParent,
                   CurrentTime);
    gdk_x11_display_error_trap_pop_ignored(display);
}

void readdress_waiting_keys(GdkWindow* from, GdkWindow* to) {
    GdkDisplay* display = gdk_window_get_display(from);
    gdk_display_sync(display);
    std::vector<Owned<GdkEvent, gdk_event_free>> waiting;
    while (GdkEvent* event = gdk_display_get_event(display)) waiting.emplace_back(event);
    for (const auto& event : waiting) {
        const bool is_key = event->type == GDK_KEY_PRESS || event->type == GDK_KEY_RELEASE;
        if (is_key && event->key.window == from) {
            g_object_ref(to);
            g_object_unref(from);
            event->key.window = to;
        }
        gdk_display_put_event(display, event.get());
    }
}

}  // namespace

void hand_over_keyboard(wxWindow& closing, wxWindow& next) {
    GdkWindow* from = gtk_widget_get_window(closing.GetHandle());
    GdkWindow* to = gtk_widget_get_window(next.GetHandle());
    if (from == nullptr || to == nullptr) return;
    if (gtk_window_is_active(GTK_WINDOW(closing.GetHandle())) != FALSE) move_focus_now(to);
    readdress_waiting_keys(from, to);
}

}  // namespace ohhell::ui::platform
