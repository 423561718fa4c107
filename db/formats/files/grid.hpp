#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ohhell {

/// A row of a CSV file or of a worksheet.
struct GridRow {
    /// Where it begins, counting from 1; a quoted cell may carry it over several lines.
    int line = 0;
    std::vector<std::string> cells;
};

/// Returns whether to go on.
using TakeRow = std::function<bool(const GridRow&)>;

}  // namespace ohhell
