#pragma once

#include "app/ui/page.hpp"

namespace ohhell::ui {

/// Starts sharing, unless it is on already, and shows the code to scan and who is connected. Sharing goes on
/// after this is closed.
void show_phones(wxWindow* parent, Shell& shell);

}  // namespace ohhell::ui
