#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/present/colours.hpp"

namespace ohhell {

/// A piece of text in one style. It is never read as markup, so it may hold whatever a user typed.
struct Run {
    std::string text;
    ColourRole colour = ColourRole::text;
    /// Its size, as a multiple of the size that the whole Text is shown in.
    double scale = 1;
    bool bold = false;
    bool struck = false;
    /// A colour to fill the space behind it.
    std::optional<ColourRole> ground{};

    bool operator==(const Run&) const = default;
};

using Text = std::vector<Run>;

[[nodiscard]] inline Run plain(std::string text, ColourRole colour = ColourRole::text, double scale = 1) {
    return {std::move(text), colour, scale};
}
[[nodiscard]] inline Run bold(std::string text, ColourRole colour = ColourRole::text, double scale = 1) {
    return {std::move(text), colour, scale, true};
}

/// The text without its styles.
[[nodiscard]] inline std::string words_of(const Text& text) {
    std::string words;
    for (const Run& run : text) words += run.text;
    return words;
}

}  // namespace ohhell
