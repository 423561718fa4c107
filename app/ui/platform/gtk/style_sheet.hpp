#pragma once

#include <string>

#include "app/present/colours.hpp"

namespace ohhell::ui::platform {

/// The CSS for all our controls. looks.cpp and tables.cpp give the controls its classes.
[[nodiscard]] std::string style_sheet(Shade shade);

}  // namespace ohhell::ui::platform
