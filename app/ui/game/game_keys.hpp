#pragma once

#include <wx/event.h>

#include "app/ui/game/action.hpp"

namespace ohhell::ui {

/// What a key asks of the scorer; empty if it is not one of the Game page's keys.
[[nodiscard]] Action action_for(const wxKeyEvent& key, const Rules& rules);

}  // namespace ohhell::ui
