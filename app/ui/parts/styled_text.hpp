#pragma once

#include <optional>

#include <wx/gdicmn.h>

#include "app/present/text.hpp"

namespace ohhell::ui {

/// The room that the text takes, on one line or wrapped to `width`.
[[nodiscard]] wxSize size_of(const Text& text, double pixels, std::optional<int> width = {});
/// An estimate of size_of() for one line. It is never too narrow, and far quicker.
[[nodiscard]] wxSize rough_size_of(const Text& text, double pixels);
/// The largest size up to `pixels`, and down to `least`, at which the text is no wider than `width`.
[[nodiscard]] double size_to_fit(const Text& text, int width, double pixels, double least);

}  // namespace ohhell::ui
