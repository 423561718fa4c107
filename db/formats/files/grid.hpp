#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace ohhell {

/// The most columns and rows of a sheet that may hold anything.
inline constexpr std::size_t max_sheet_columns = 1'000;
inline constexpr std::size_t max_sheet_rows = 2'000'000;

struct GridCell {
    /// Its column, counting from 0.
    std::size_t place = 0;
    std::string text;

    bool operator==(const GridCell&) const = default;
};

/// A row of a CSV file or of a worksheet. Empty cells take no memory.
struct GridRow {
    /// Where it begins, counting from 1; a quoted cell may carry it over several lines.
    int line = 0;
    /// Those that hold anything, from left to right, within the first `max_sheet_columns` columns.
    std::vector<GridCell> cells{};
    /// How many of those columns the row reaches, counting any empty cells that the file gives.
    std::size_t width = 0;
    /// The columns further right that hold anything. They are not read, but count towards the limit.
    std::vector<std::size_t> further_places{};

    void put(std::size_t place, std::string text);
    /// Empties the row, and keeps its line.
    void clear();

    [[nodiscard]] const std::string& text_at(std::size_t place) const;
    [[nodiscard]] bool empty() const { return cells.empty() && further_places.empty(); }
};

/// Returns whether to go on.
using TakeRow = std::function<bool(const GridRow&)>;

}  // namespace ohhell
