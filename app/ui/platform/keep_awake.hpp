#pragma once

#include <string>

namespace ohhell::ui {

/// Asks the desktop to keep the screen on, or lets it sleep again. It never waits, and a desktop that does
/// not answer is not asked twice. wxPowerResourceBlocker does nothing under GTK.
void keep_awake(bool awake, const std::string& reason);

}  // namespace ohhell::ui
