#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/colours.hpp"

namespace ohhell {

struct ChartLine {
    /// Stands at the line's end, so that colour is not all that tells the lines apart.
    std::string label;
    ColourRole colour = ColourRole::text;
    /// One for each step from 0; nothing where the line has not begun.
    std::vector<std::optional<int>> values;
    /// For a chart that is too narrow for the label.
    std::string short_label = label;
    bool is_bold = false;

    bool operator==(const ChartLine&) const = default;
};

struct ChartBar {
    std::string label;
    int value = 0;
    /// Under the label: how many rounds the value is based on.
    std::string note{};
    ColourRole colour = ColourRole::accent;

    bool operator==(const ChartBar&) const = default;
};

/// Lines, or else bars that run from 0 to 100.
struct ChartData {
    std::string x_title;
    std::string y_title;
    std::vector<ChartLine> lines{};
    std::vector<ChartBar> bars{};
    std::string title{};
    /// What the steps of the lines are called, from step 1; their numbers if empty.
    std::vector<std::string> steps{};
    /// A sentence or two under the title.
    std::string explanation{};
    /// If it has one, the lines hang down from 0, which is called this.
    std::string zero_label{};

    bool operator==(const ChartData&) const = default;
};

}  // namespace ohhell
