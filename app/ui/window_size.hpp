#pragma once

#include <wx/gdicmn.h>

#include "app/session/settings.hpp"

namespace ohhell::ui {

/// The largest text with which every page still fits on this screen.
[[nodiscard]] int most_text_percent_here();
/// The text size in the settings, or the largest that fits this screen if that is less.
[[nodiscard]] int text_percent_here(const Settings& settings);

[[nodiscard]] wxSize least_window_size(const Settings& settings);
[[nodiscard]] wxSize opening_window_size(const Settings& settings);

}  // namespace ohhell::ui
