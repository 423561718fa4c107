#include "tests/ui/driver/gui_thread.hpp"

#include <gtk/gtk.h>
#include <wx/app.h>

#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <thread>

#include "app/ui/platform/gtk/warnings.hpp"
#include "app/ui/toolkit.hpp"
#include "app/ui/window.hpp"

namespace ohhell::test {

int run_beside_gui(const std::function<int()>& script) {
    if (!ui::connect_to_display()) throw std::runtime_error("no display");
    const ui::Toolkit toolkit;

    // A critical warning from GTK means a bug of ours, so it stops the test.
    const auto stop = [](const char* domain, GLogLevelFlags level, const char* message, void* data) {
        if (ui::platform::is_harmless(message)) return;
        g_log_default_handler(domain, level, message, data);
        if ((level & G_LOG_LEVEL_CRITICAL) != 0) std::abort();
    };
    g_log_set_default_handler(stop, nullptr);
    g_log_set_handler("Gtk", G_LOG_LEVEL_CRITICAL, stop, nullptr);
    // So does a failed assertion in wxWidgets.
    wxSetAssertHandler([](const wxString& /*file*/, int /*line*/, const wxString& function,
                          const wxString& condition, const wxString& message) {
        std::cerr << "wxWidgets asserts in " << function.utf8_string() << ": " << condition.utf8_string()
                  << ' ' << message.utf8_string() << '\n';
        std::abort();
    });
    // The tests must not reach the printers of whoever runs them.
    g_object_set(gtk_settings_get_default(), "gtk-print-backends", "file", nullptr);
    wxTheApp->SetExitOnFrameDelete(false);
    int result = 0;
    std::thread runner([&] {
        result = script();
        post_to_gui([] { wxTheApp->ExitMainLoop(); });
    });
    wxTheApp->OnRun();
    runner.join();
    return result;
}

void post_to_gui(std::function<void()> work) {
    using Work = std::function<void()>;
    wxWakeUpIdle();
    // Below wxWidgets' own idle work, so that input, layout and CallAfter all come first.
    g_idle_add_full(
        G_PRIORITY_LOW + 1,
        [](void* posted) {
            (*static_cast<Work*>(posted))();
            return gboolean{G_SOURCE_REMOVE};
        },
        new Work(std::move(work)), [](void* posted) { delete static_cast<Work*>(posted); });
}

void settle() {
    for (int pass = 0; pass < 2; ++pass) on_gui([] { gdk_display_sync(gdk_display_get_default()); });
}

}  // namespace ohhell::test
