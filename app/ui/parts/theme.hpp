#pragma once

#include <functional>

#include <wx/colour.h>
#include <wx/window.h>

#include "app/present/colours.hpp"

namespace ohhell::ui {

/// Follows the desktop's light or dark theme. Called at the start, and when the desktop changes.
void apply_theme();

[[nodiscard]] wxColour colour_of(ColourRole colour);

void on_theme_change(wxWindow& window, std::function<void()> restyle);
/// Sets a window's background colour, and keeps it right when the theme changes.
void set_ground(wxWindow& window, ColourRole colour);

}  // namespace ohhell::ui
