#pragma once

#include <functional>
#include <string>

#include <wx/colour.h>
#include <wx/window.h>

#include "app/draw/ink.hpp"

namespace ohhell::ui {

/// Follows the desktop's light or dark theme. Called at the start, and when the desktop changes.
void apply_theme();

[[nodiscard]] Shade shade();
[[nodiscard]] wxColour colour_of(Ink ink);
/// "#175A3A"
[[nodiscard]] std::string hex_of(Ink ink);

void on_theme_change(wxWindow& window, std::function<void()> restyle);
void set_ground(wxWindow& window, Ink ink);

}  // namespace ohhell::ui
