#pragma once

#include <filesystem>
#include <optional>

#include "model/game/fact.hpp"

namespace ohhell::ui {

/// A game that the referee has agreed to start.
struct Opening {
    Rules rules;
    Step step;
};

/// False if there is none.
[[nodiscard]] bool connect_to_display();

/// Returns when the window is closed. If the history cannot be used, it says so on the screen and then
/// throws the StoreError.
void run_window(const std::filesystem::path& history_file, const std::optional<Opening>& opening);

}  // namespace ohhell::ui
