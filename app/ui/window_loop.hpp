#pragma once

#include <exception>

#include "app/session/event_loop.hpp"

namespace ohhell::ui {

/// wxWidgets' event loop, for the session. Errors that it reports are shown over the window, one at a time.
[[nodiscard]] EventLoop& window_loop();

/// Call at each key or click. An error that has been shown is not shown again before one of those, or else an
/// error in drawing would come back each time that its message was closed.
void note_user_action();

}  // namespace ohhell::ui
