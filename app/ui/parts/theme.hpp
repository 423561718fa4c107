#pragma once

#include <functional>

#include <wx/colour.h>
#include <wx/window.h>

#include "app/present/colours.hpp"
#include "app/session/settings.hpp"

namespace ohhell::ui {

/// Gives our colours the shade of the system's own controls. Called whenever those change.
void apply_theme();
/// Called once, at the start.
void follow_desktop_theme();
/// Takes hold at once, in every window.
void choose_theme(Theme theme);

[[nodiscard]] wxColour colour_of(ColourRole colour);

void on_theme_change(wxWindow& window, std::function<void()> restyle);
/// Sets a window's background colour, and keeps it right when the theme changes.
void set_ground(wxWindow& window, ColourRole colour);

}  // namespace ohhell::ui
