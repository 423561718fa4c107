#pragma once

#include <exception>

#include "app/session/event_loop.hpp"

namespace ohhell::ui {

/// wxWidgets' event loop, for the session. Errors that it reports are shown over the window.
[[nodiscard]] EventLoop& window_loop();

}  // namespace ohhell::ui
