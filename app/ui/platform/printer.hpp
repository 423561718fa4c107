#pragma once

#include "app/draw/printout.hpp"

class wxWindow;

namespace ohhell::ui {

/// Through the desktop's print dialog, on whatever paper is chosen there. Returns what went wrong, if
/// anything.
[[nodiscard]] std::string print(wxWindow& parent, const std::string& title, const Printout& printout);

}  // namespace ohhell::ui
