#pragma once

#include <string>

class wxWindow;

/// Speaking to a screen reader.
namespace ohhell::ui::platform {

/// Sets what a screen reader calls a control, in place of any text on it.
void set_accessible_name(wxWindow& control, const std::string& name);

}  // namespace ohhell::ui::platform
