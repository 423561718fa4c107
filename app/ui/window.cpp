#include "app/ui/window.hpp"

#include <wx/app.h>

#include "app/ui/platform/platform.hpp"
#include "app/ui/session.hpp"
#include "app/ui/toolkit.hpp"

namespace ohhell::ui {

bool connect_to_display() {
    return platform::connect_to_display();
}

void run_window(const std::filesystem::path& history_file, const std::optional<Opening>& opening) {
    const Toolkit toolkit;
    Session session(history_file);
    session.open(opening);
    wxTheApp->OnRun();
}

}  // namespace ohhell::ui
