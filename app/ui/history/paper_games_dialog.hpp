#pragma once

#include "app/session/session.hpp"

class wxWindow;

namespace ohhell::ui {

/// Takes in old games as totals only, a row at a time. Each is saved as it is entered.
void add_paper_games(wxWindow* parent, Session& session);

}  // namespace ohhell::ui
