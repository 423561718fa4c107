#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// The commands that mean the same for a game on any page.
[[nodiscard]] bool can_run_on_game(Command command, const SavedGame& saved);
/// The page must then load the game again.
void run_on_game(Command command, wxWindow* parent, Shell& shell, const SavedGame& saved);

}  // namespace ohhell::ui
