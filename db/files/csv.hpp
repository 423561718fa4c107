#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ohhell {

struct CsvRow {
    /// Where the row begins, counting from 1; a quoted cell may carry it over several lines.
    int line = 0;
    std::vector<std::string> cells;
};

/// Hands `take` every row, empty ones too, until it returns false. Returns the line of a row whose quote
/// is never closed, or 0.
int read_csv(std::string_view text, char separator, const std::function<bool(const CsvRow&)>& take);

}  // namespace ohhell
