#pragma once

#include <string>

#include <gtk/gtk.h>

#include "app/present/text.hpp"

namespace ohhell::ui::platform {

/// The text as Pango markup, in the colours of the present theme.
[[nodiscard]] std::string markup_of(const Text& text, double pixels);

/// Does nothing if the label shows just this already. GTK would lay it out and paint it again.
void show_on_label(GtkLabel* label, const Text& text, double pixels);

}  // namespace ohhell::ui::platform
