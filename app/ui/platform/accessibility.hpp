#pragma once

#include <string>

class wxWindow;

/// Speaking to a screen reader.
namespace ohhell::ui::platform {

/// Sets what a screen reader calls a control, in place of any text on it.
void set_accessible_name(wxWindow& control, const std::string& name);

/// Has a screen reader say the words now, wherever the focus is.
void announce(wxWindow& window, const std::string& words);

}  // namespace ohhell::ui::platform
