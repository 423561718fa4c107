#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/ui/parts/card.hpp"

namespace ohhell::ui {

struct ChartLine {
    /// Stands at the line's end, so that colour is not all that tells the lines apart.
    std::string label;
    Ink ink = Ink::text;
    /// One for each step from 0; nothing where the line has not begun.
    std::vector<std::optional<int>> values;

    bool operator==(const ChartLine&) const = default;
};

struct ChartData {
    std::string x_title;
    std::string y_title;
    std::vector<ChartLine> lines;

    bool operator==(const ChartData&) const = default;
};

class LineChart : public Card {
public:
    using Card::Card;

    void show(ChartData data);

private:
    void paint(wxGraphicsContext& canvas) override;

    ChartData data_;
};

}  // namespace ohhell::ui
