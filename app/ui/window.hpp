#pragma once

#include "app/session/window_request.hpp"

namespace ohhell::ui {

/// False if there is none.
[[nodiscard]] bool connect_to_display();

/// Opens the window and returns true when it is closed, or returns false at once if there is no display. If
/// the history cannot be used, it says so on the screen and then throws the StoreError. If it cannot
/// share as it was asked to, it throws CannotShare before it has started a game.
[[nodiscard]] bool show_window(const WindowRequest& request, PhoneSharing& phones);

}  // namespace ohhell::ui
