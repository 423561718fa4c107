#include "app/ui/window.hpp"

#include <exception>

#include <wx/app.h>

#include "app/present/words/error_message.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/toolkit.hpp"
#include "app/ui/window_host.hpp"
#include "db/store/store_error.hpp"

namespace ohhell::ui {

bool connect_to_display() {
    return platform::connect_to_display();
}

bool show_window(const WindowRequest& request, PhoneSharing& phones) {
    if (!connect_to_display()) return false;
    const Toolkit toolkit;
    WindowHost host(request.history, phones);
    if (request.share) phones.start(*request.share);
    try {
        host.open(request.new_game);
    } catch (const StoreError&) {
        throw;  // The host has shown it.
    } catch (const std::exception&) {
        // Whoever started the program from a menu has no terminal to read.
        show_error(nullptr, message_for(std::current_exception()));
        throw;
    }
    if (const auto links = phones.links()) request.tell_links(*links);
    wxTheApp->OnRun();
    return true;
}

}  // namespace ohhell::ui
