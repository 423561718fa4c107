#pragma once

#include "app/present/screen.hpp"

namespace ohhell::ui {

class MainFrame;

// Each returns when the user has closed the dialog.
void open_dialog(MainFrame& frame, Dialog dialog);
void open_dialog(MainFrame& frame, GameDialog dialog, LiveGame& live);

}  // namespace ohhell::ui
