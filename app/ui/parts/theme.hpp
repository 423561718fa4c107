#pragma once

#include <functional>
#include <string>

#include <wx/colour.h>
#include <wx/window.h>

#include "app/present/colours.hpp"

namespace ohhell::ui {

/// Follows the desktop's light or dark theme. Called at the start, and when the desktop changes.
void apply_theme();

[[nodiscard]] Shade shade();
[[nodiscard]] wxColour colour_of(ColourRole colour);
/// "#175A3A"
[[nodiscard]] std::string hex_of(ColourRole colour);

void on_theme_change(wxWindow& window, std::function<void()> restyle);
void set_ground(wxWindow& window, ColourRole colour);

}  // namespace ohhell::ui
