#pragma once

#include "app/ui/page.hpp"
#include "app/ui/table/move_form.hpp"

namespace ohhell::ui {

/// Whether the command has a form here, and the game allows it now.
[[nodiscard]] bool can_ask_table(Command command, const Game& game);

/// Opens the form for a change to the table, or for a penalty.
void ask_table(Command command, wxWindow* parent, Database& history, const Game& game, SaveStep save);

}  // namespace ohhell::ui
