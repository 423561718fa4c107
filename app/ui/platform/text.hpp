#pragma once

#include <cstdint>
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

/// What a label does with a line that is too long for it.
enum class Overflow : std::uint8_t {
    /// Nothing, since the text is known to fit. Such a label is much quicker to lay out.
    none,
    ellipsis,
    /// Breaks between words, or within a word that is too long, as measure() does.
    wrap,
};

/// Shows the text on a wxStaticText or a wxButton.
void set_text(wxControl& control, const Text& text, double pixels);
void set_overflow(wxStaticText& label, Overflow overflow);

/// Makes a check box or a radio button wide enough for its words.
void fit_to_words(wxControl& tick_box);

}  // namespace ohhell::ui::platform
