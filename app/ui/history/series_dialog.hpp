#pragma once

#include "app/session/live_game.hpp"

class wxWindow;

namespace ohhell::ui {

/// Puts a game in a series, or takes it out, and shows how that series stands.
void choose_series(wxWindow* parent, Database& history, LiveGame& live);

}  // namespace ohhell::ui
