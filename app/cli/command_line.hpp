#pragma once

#include "app/cli/open_window.hpp"

namespace ohhell::cli {

/// Runs the command that the arguments name. Returns 0 for success, 1 for refused input or a failure, and
/// 2 for wrong usage.
[[nodiscard]] int run_command_line(int argc, const char* const* argv, const ShowWindow& show_window);

}  // namespace ohhell::cli
