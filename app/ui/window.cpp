#include "app/ui/window.hpp"

#include <wx/app.h>
#include <wx/init.h>

#include "app/ui/main_frame.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/platform/gtk.hpp"
#include "app/ui/toolkit.hpp"
#include "db/clock.hpp"

namespace ohhell::ui {

bool connect_to_display() {
    return gtk::connect();
}

void run_window(const std::filesystem::path& history_file, const std::optional<Opening>& opening) {
    std::optional<History> history;  // outlives the window
    const Toolkit toolkit;
    try {
        history.emplace(history_file);
        std::optional<SavedGame> game;
        if (opening) game = start_game(*history, opening->rules, opening->step, now());
        (new MainFrame(*history, std::move(game)))->Show();
    } catch (const StoreError& error) {
        // Whoever started the program from a menu has no terminal to read.
        show_complaint(nullptr, complaint(error));
        throw;
    }
    wxTheApp->OnRun();
}

}  // namespace ohhell::ui
