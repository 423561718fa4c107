#pragma once

namespace ohhell::ui {

class MainFrame;

/// Opens the dialog that lists the backups, restores one, saves a copy, sets the second folder and checks the
/// history.
void show_backups(MainFrame& frame);

}  // namespace ohhell::ui
