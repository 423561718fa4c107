#pragma once

#include <string>

#include <pango/pango.h>

#include "app/ui/platform/pango/owned.hpp"

/// The desktop's font, in the sizes that we use. Each system's folder implements this.
namespace ohhell::ui::platform {

using Font = Owned<PangoFontDescription, pango_font_description_free>;

[[nodiscard]] std::string font_family();
[[nodiscard]] Font font_of(double pixels, bool bold);
[[nodiscard]] double pixels_per_point();
/// A size in Pango's unit, the 1024th of a point.
[[nodiscard]] int pango_size_of(double pixels);
/// A layout that sets text as a label does.
[[nodiscard]] PangoLayout* new_layout();

/// Says that these words will soon be shown, so that other threads can get their font ready.
void prepare_to_write(const std::string& words, double pixels, bool bold);

}  // namespace ohhell::ui::platform
