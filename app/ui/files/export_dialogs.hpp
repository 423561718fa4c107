#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

// These throw FileError or StoreError.

/// This game, or else all.
void ask_to_export(wxWindow* parent, Shell& shell, const SavedGame* game);
void print_game(wxWindow* parent, Shell& shell, const SavedGame& saved);
/// A sheet for an evening without the laptop. It offers the table and the rules that the page has in view.
void ask_for_blank_sheet(Page& page, Shell& shell);

}  // namespace ohhell::ui
