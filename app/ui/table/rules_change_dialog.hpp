#pragma once

#include <wx/window.h>

#include "app/session/live_game.hpp"

namespace ohhell::ui {

/// Changes the rules of a game that has begun, and shows the totals before and after. It returns when the
/// form is closed.
void ask_to_change_rules(wxWindow* parent, Database& history, LiveGame& live);

}  // namespace ohhell::ui
