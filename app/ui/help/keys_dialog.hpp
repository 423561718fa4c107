#pragma once

#include "model/rules/rules.hpp"

class wxWindow;

namespace ohhell::ui {

/// The keys of the Game page under these rules.
void show_keys(wxWindow* parent, const Rules& rules);

}  // namespace ohhell::ui
