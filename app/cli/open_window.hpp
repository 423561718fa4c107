#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "app/session/game_setup.hpp"

namespace ohhell::cli {

/// Opens the window on a history, with a new game if one is given, and returns when it is closed. Returns
/// false at once if there is no display.
using ShowWindow =
    std::function<bool(const std::filesystem::path& history, const std::optional<GameSetup>& new_game)>;

}  // namespace ohhell::cli
