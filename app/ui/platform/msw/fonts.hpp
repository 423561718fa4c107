#pragma once

#include <wx/font.h>

namespace ohhell::ui::platform {

/// The font of our ordinary text, for what Windows itself writes and measures.
[[nodiscard]] wxFont font_for_controls();

}  // namespace ohhell::ui::platform
