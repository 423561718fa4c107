#pragma once

#include <string>

#include <pango/pango.h>

#include "app/ui/platform/gtk/glib.hpp"

/// The desktop's font, in the sizes that we use.
namespace ohhell::ui::platform {

using Font = Owned<PangoFontDescription, pango_font_description_free>;

[[nodiscard]] std::string font_family();
[[nodiscard]] Font font_of(double pixels, bool bold);
/// A size in Pango's unit, the 1024th of a point.
[[nodiscard]] int pango_size_of(double pixels);
/// The exact size in which Pango sets a font of `pixels`, after its rounding.
[[nodiscard]] double pixels_as_set(double pixels);
/// A layout that sets text as a label does.
[[nodiscard]] PangoLayout* new_layout();

/// Starts Pango's search for a font, which runs on another thread until the font is first used. Starting
/// all the searches early opens the Game page about 20 ms sooner.
void start_font_search(double pixels, bool bold);

}  // namespace ohhell::ui::platform
