#pragma once

#include <string_view>

namespace ohhell::ui::platform {

/// Whether this warning from GTK is one that wxWidgets causes in its ordinary work.
[[nodiscard]] inline bool is_harmless(std::string_view warning) {
    // When a window scrolls, wxWidgets 3.2 moves its hidden children too, and GTK warns about each.
    return warning.starts_with("gtk_widget_set_allocation:");
}

}  // namespace ohhell::ui::platform
