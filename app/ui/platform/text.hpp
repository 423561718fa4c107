#pragma once

#include <optional>
#include <string>

#include <wx/gdicmn.h>

#include "app/present/text.hpp"

class wxControl;
class wxStaticText;

/// Measuring and showing styled text, in the desktop's font. `pixels` is the size of a run whose scale is 1.
namespace ohhell::ui::platform {

/// Sets the size of ordinary text, as a percentage of the desktop's size or of 11 points, whichever is more.
/// Windows that exist already are not laid out again.
void set_text_size(int percent);
/// The size of ordinary text.
[[nodiscard]] double text_pixels();
/// The size in which text is drawn when `pixels` is asked for. Only some sizes are used.
[[nodiscard]] double size_in_use(double pixels);

/// The room that the text takes, on one line or wrapped to `width`.
[[nodiscard]] wxSize measure(const Text& text, double pixels, std::optional<int> width);
/// The room that the words would take in a font one pixel high. It is far quicker than measure().
[[nodiscard]] wxRealPoint proportions(const std::string& words, bool bold);

/// Shows the text on a wxStaticText or a wxButton.
void set_text(wxControl& control, const Text& text, double pixels);
/// Lets a label break a word that is too long for a line, as measure() does.
void wrap_anywhere(wxStaticText& label);

}  // namespace ohhell::ui::platform
