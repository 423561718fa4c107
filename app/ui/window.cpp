#include "app/ui/window.hpp"

#include <wx/app.h>

#include "app/ui/platform/platform.hpp"
#include "app/ui/toolkit.hpp"
#include "app/ui/window_host.hpp"

namespace ohhell::ui {

bool connect_to_display() {
    return platform::connect_to_display();
}

bool show_window(const std::filesystem::path& history_file, const std::optional<GameSetup>& new_game) {
    if (!connect_to_display()) return false;
    const Toolkit toolkit;
    WindowHost host(history_file);
    host.open(new_game);
    wxTheApp->OnRun();
    return true;
}

}  // namespace ohhell::ui
