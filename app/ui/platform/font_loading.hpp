#pragma once

namespace ohhell::ui::platform {

/// Loads the fonts of all sizes up to `largest_pixels`, a little at a time whenever nothing else is to be
/// done. Text in a size that has not been used yet then appears as quickly as any other.
void load_fonts_when_idle(double largest_pixels);

}  // namespace ohhell::ui::platform
