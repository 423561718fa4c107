#pragma once

#include <wx/window.h>

#include "app/session/live_game.hpp"

namespace ohhell::ui {

void edit_date_and_note(wxWindow* parent, LiveGame& live);

}  // namespace ohhell::ui
