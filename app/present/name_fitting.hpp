#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/present/chart.hpp"
#include "app/present/player_names.hpp"

namespace ohhell {

/// How wide one line of text is at size 1.
using TextWidth = std::function<double(const std::string&)>;

/// The room that each name of a row has.
struct NameRoom {
    double width = 0;
    /// The largest sizes of text, on one line and on two.
    double one_line_size = 0;
    double two_line_size = 0;
    /// A name that would have to be smaller is shortened.
    double least_size = 0;
};

struct FittedNames {
    /// A name on two lines has a line break in it.
    std::vector<std::string> texts;
    /// One size for all.
    double size = 0;
    int lines = 1;
    /// There was room only for initials, which should be shown as badges.
    bool are_initials = false;
};

/// Fits names side by side. A name takes two lines before it is shortened, and no two come out the same.
[[nodiscard]] FittedNames fit_names(const std::vector<PlayerNames>& names, const NameRoom& room,
                                    const TextWidth& width_of);

/// The label for each of a chart's lines: whole if it is no wider than `room`, and otherwise short. If even a
/// short label needs more room than that, the other labels may use as much.
[[nodiscard]] std::vector<std::string> fit_line_labels(const std::vector<ChartLine>& lines, double room,
                                                       const TextWidth& width_of);

/// The text with a line break where that makes it narrowest: at a space, or after a hyphen. A single word is
/// returned as it is.
[[nodiscard]] std::string on_two_lines(const std::string& text, const TextWidth& width_of);

}  // namespace ohhell
