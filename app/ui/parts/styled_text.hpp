#pragma once

#include <string>
#include <vector>

#include <wx/gdicmn.h>

#include "app/draw/ink.hpp"

namespace ohhell::ui {

/// A stretch of text in one style. Whatever it holds stays text.
struct Run {
    std::string text;
    Ink ink = Ink::text;
    /// Against the size of the whole.
    double scale = 1;
    bool bold = false;
    bool struck = false;

    bool operator==(const Run&) const = default;
};

using Text = std::vector<Run>;

[[nodiscard]] inline Run plain(std::string text, Ink ink = Ink::text, double scale = 1) {
    return {std::move(text), ink, scale};
}
[[nodiscard]] inline Run bold(std::string text, Ink ink = Ink::text, double scale = 1) {
    return {std::move(text), ink, scale, true};
}

[[nodiscard]] std::string markup_of(const Text& text, double pixels);
[[nodiscard]] std::string words_of(const Text& text);
[[nodiscard]] wxSize size_of(const Text& text, double pixels);
/// Close to size_of(), never narrower, and far quicker.
[[nodiscard]] wxSize rough_size_of(const Text& text, double pixels);
/// The largest size up to `pixels`, and down to `least`, at which the text is no wider than `width`.
[[nodiscard]] double size_to_fit(const Text& text, int width, double pixels, double least);

}  // namespace ohhell::ui
