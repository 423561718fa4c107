#pragma once

#include <wx/window.h>
#include "app/session/live_game.hpp"

namespace ohhell::ui {

/// Opens the form that puts somebody else in one player's place, in this game only.
void ask_to_replace_player(wxWindow* parent, Database& history, LiveGame& live);

}  // namespace ohhell::ui
