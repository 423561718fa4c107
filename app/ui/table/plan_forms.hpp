#pragma once

#include <wx/window.h>

#include "app/session/live_game.hpp"

namespace ohhell::ui {

// The forms that change which rounds are left to play. They return when the form is closed.
void ask_rounds_to_come(wxWindow* parent, LiveGame& live);
void ask_when_to_stop(wxWindow* parent, LiveGame& live);

}  // namespace ohhell::ui
