#pragma once

#include <string>

#include "app/present/text.hpp"

namespace ohhell::ui::platform {

/// The text as Pango markup, in the colours of the present theme.
[[nodiscard]] std::string markup_of(const Text& text, double pixels);

/// Such as "#175A3A".
[[nodiscard]] std::string hex_of(ColourRole colour, Shade shade);

}  // namespace ohhell::ui::platform
