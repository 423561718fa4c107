#pragma once

#include <gtk/gtk.h>

#include "app/present/text.hpp"

namespace ohhell::ui::platform {

/// Does nothing if the label shows just this already. GTK would lay it out and paint it again.
void show_on_label(GtkLabel* label, const Text& text, double pixels);

}  // namespace ohhell::ui::platform
