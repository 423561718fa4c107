#pragma once

namespace ohhell {

inline constexpr const char* usual_font = "Noto Sans";

/// Call before Pango is first used. Any thread may, and as often as it likes.
void load_fonts();

}  // namespace ohhell
