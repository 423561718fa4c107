#pragma once

#include "app/ui/platform/msw/painter.hpp"

namespace ohhell::ui::platform {

/// Labels overlap, and on Windows one would wipe out the edge of another. So a label is only a place and some
/// words for a screen reader, and its panel paints it with this.
void paint_labels_in(const wxWindow& panel, Painter& painter);

}  // namespace ohhell::ui::platform
