#pragma once

#include <filesystem>
#include <optional>

#include "app/session/game_setup.hpp"

namespace ohhell::ui {

/// False if there is none.
[[nodiscard]] bool connect_to_display();

/// Opens the window and returns true when it is closed, or returns false at once if there is no display. If
/// the history cannot be used, it says so on the screen and then throws the StoreError.
[[nodiscard]] bool show_window(const std::filesystem::path& history_file,
                               const std::optional<GameSetup>& new_game);

}  // namespace ohhell::ui
