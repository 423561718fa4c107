#pragma once

#include "db/store/games.hpp"

class wxWindow;

namespace ohhell::ui {

/// Every entry and correction of a game, with its time. Throws StoreError.
void show_log(wxWindow* parent, Database& history, const SavedGame& saved);

}  // namespace ohhell::ui
