#pragma once

#include <wx/font.h>

namespace ohhell::ui::platform {

/// The font of our ordinary text, so that Windows can measure what we paint.
[[nodiscard]] wxFont font_for_controls();
/// For names that Windows writes itself. Only its own font leads it to the letters of every script.
[[nodiscard]] wxFont font_of_windows(double pixels);

}  // namespace ohhell::ui::platform
