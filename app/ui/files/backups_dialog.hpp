#pragma once

namespace ohhell::ui {

class MainFrame;

/// The backups that there are, and all that can be done with them.
void show_backups(MainFrame& frame);

}  // namespace ohhell::ui
