#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// This game, or else all.
void ask_to_export(wxWindow* parent, Shell& shell, const SavedGame* game);

}  // namespace ohhell::ui
