#pragma once

#include <wx/window.h>

#include "app/session/live_game.hpp"

namespace ohhell::ui {

// The forms that each make one move. They return when the form is closed.
void ask_who_joins(wxWindow* parent, LiveGame& live, Database& history);
void ask_who_sits_out(wxWindow* parent, LiveGame& live);
void ask_who_leaves(wxWindow* parent, LiveGame& live);
void ask_who_comes_back(wxWindow* parent, LiveGame& live);
void ask_who_swaps_seats(wxWindow* parent, LiveGame& live);
void ask_who_dealt(wxWindow* parent, LiveGame& live);
void ask_to_change_bid(wxWindow* parent, LiveGame& live);
void ask_penalty_or_credit(wxWindow* parent, LiveGame& live);
void ask_starting_score(wxWindow* parent, LiveGame& live);

}  // namespace ohhell::ui
