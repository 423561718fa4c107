#include "app/ui/platform/application.hpp"

#include <gtk/gtk.h>

#include "app/ui/platform/gtk/warnings.hpp"

namespace ohhell::ui::platform {

bool connect_to_display() {
    // We draw nothing with OpenGL. But the first GTK program on a display loads the driver to see what it can
    // do, which takes about 50 ms and 50 MB.
    g_setenv("GDK_GL", "disable", FALSE);
    g_set_prgname("ohhell");
    return gdk_init_check(nullptr, nullptr) != FALSE;
}

void configure_toolkit() {
    // This starts reading the list of fonts on another thread, while GTK reads its theme on this one, and
    // saves about 10 ms. That thread reads the environment, so it must not start before wxWidgets has added
    // to it.
    pango_cairo_font_map_get_default();
    // A button would fade from one look to the next, and the page would still be changing 200 ms after a key.
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, nullptr);
    // A button that is pressed by a key would show as pressed for up to 250 ms before it acts, and the keys
    // typed meanwhile would go into a form that is about to close. GTK has no setting for this.
    GTK_BUTTON_CLASS(g_type_class_ref(GTK_TYPE_BUTTON))->activate = gtk_button_clicked;
    g_log_set_handler(
        "Gtk", G_LOG_LEVEL_CRITICAL,
        [](const char* domain, GLogLevelFlags level, const char* warning, void* data) {
            if (!is_harmless(warning)) g_log_default_handler(domain, level, warning, data);
        },
        nullptr);
}

bool is_nested() {
    return g_main_depth() > 1;
}

bool menu_is_open() {
    return GTK_IS_MENU_SHELL(gtk_grab_get_current());
}

}  // namespace ohhell::ui::platform
