#pragma once

#include <optional>
#include <vector>

#include <wx/gdicmn.h>

#include "app/present/name_fitting.hpp"
#include "app/present/text.hpp"

namespace ohhell::ui {

/// The room that the text takes, on one line or wrapped to `width`.
[[nodiscard]] wxSize size_of(const Text& text, double pixels, std::optional<int> width = {});
/// An estimate of size_of() for one line. It is never too narrow, and far quicker.
[[nodiscard]] wxSize rough_size_of(const Text& text, double pixels);
/// The largest size up to `pixels`, and down to `least`, at which the text is no wider than `width`.
[[nodiscard]] double size_to_fit(const Text& text, int width, double pixels, double least);
/// The same for several texts that are to have one size.
[[nodiscard]] double size_to_fit_all(const std::vector<Text>& texts, int width, double pixels, double least);

/// fit_names(), in the window's bold font.
[[nodiscard]] FittedNames fit_names(const std::vector<PlayerNames>& names, const NameRoom& room);
/// Text of one run, broken into two lines if it is wider than `width` on one.
[[nodiscard]] Text broken_to_fit(Text text, int width, double pixels);
/// The same, in as many lines as it takes.
[[nodiscard]] Text wrapped_to_fit(Text text, int width, double pixels);
/// For a table's cell: the words on two lines if they need them, and then smaller if they must be.
[[nodiscard]] Text squeezed_to_fit(const Run& words, int width, double pixels);

/// For a cell of a list: the first of these ways to say something that fits, on one line or smaller on two.
/// `style` gives the colour and the weight.
[[nodiscard]] Text first_that_fits(const std::vector<std::string>& ways, const Run& style, int width,
                                   double pixels);

}  // namespace ohhell::ui
