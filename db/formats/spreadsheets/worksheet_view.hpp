#pragma once

#include <map>
#include <string>
#include <vector>

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// The first cells of a worksheet or a CSV file, and how they were read.
struct WorksheetView {
    static constexpr int most_rows = 500;
    static constexpr int most_columns = 200;

    struct ShownCell {
        std::string text;
        bool is_figure = false;
        bool has_parts = false;
    };
    struct Table {
        TableLayout layout;
        TableMap map;
    };

    std::string name{};
    /// By row and column, whichever way the rounds run.
    std::map<Spot, ShownCell> cells{};
    /// It has more than these.
    bool is_cut_short = false;
    std::vector<Table> tables{};
};

}  // namespace ohhell
