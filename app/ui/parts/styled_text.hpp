#pragma once

#include <string>
#include <vector>

#include <wx/gdicmn.h>

#include "app/present/text.hpp"

namespace ohhell::ui {

[[nodiscard]] std::string markup_of(const Text& text, double pixels);
[[nodiscard]] wxSize size_of(const Text& text, double pixels);
/// Close to size_of(), never narrower, and far quicker.
[[nodiscard]] wxSize rough_size_of(const Text& text, double pixels);
/// The largest size up to `pixels`, and down to `least`, at which the text is no wider than `width`.
[[nodiscard]] double size_to_fit(const Text& text, int width, double pixels, double least);

}  // namespace ohhell::ui
