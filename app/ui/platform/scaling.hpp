#pragma once

#include <cmath>

namespace ohhell::ui::platform {

/// How many of wxWidgets' pixels stand for one pixel of a screen at 100%. It is the same for as long as the
/// program runs, and is always 1 where the toolkit scales by itself. It may be asked for before main().
[[nodiscard]] double display_scale();

/// A length that was chosen for a screen at 100%, on this screen.
[[nodiscard]] inline int scaled(int pixels) {
    return static_cast<int>(std::lround(pixels * display_scale()));
}

}  // namespace ohhell::ui::platform
