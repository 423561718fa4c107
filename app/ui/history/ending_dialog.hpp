#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Shows the ending of a finished game again.
void show_ending(wxWindow* parent, Shell& shell, const SavedGame& saved);

}  // namespace ohhell::ui
