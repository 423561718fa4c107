#pragma once

#include <functional>

#include "app/session/window_request.hpp"

namespace ohhell::cli {

/// Opens the window, and returns when it is closed. Returns false at once if there is no display.
using ShowWindow = std::function<bool(const WindowRequest& request)>;

}  // namespace ohhell::cli
