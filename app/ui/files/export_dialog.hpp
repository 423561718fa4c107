#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Opens the export dialog for `game`, or for all games if it is null.
void ask_to_export(wxWindow* parent, Shell& shell, const SavedGame* game);

}  // namespace ohhell::ui
