#pragma once

#include "app/ui/platform/msw/painter.hpp"

namespace ohhell::ui::platform {

/// Takes over the painting of a window that only holds others: its ground, and the text of its labels.
void dress_panel(wxWindow& panel);

/// Paints what lies behind a control, which on Windows cannot be seen through.
void paint_behind(const wxWindow& control, Painter& painter);

}  // namespace ohhell::ui::platform
