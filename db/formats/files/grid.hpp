#pragma once

#include <cstddef>
#include <functional>
#include <optional>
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
    /// How many cells a CSV file gives the row, counting empty ones.
    std::optional<std::size_t> width{};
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

/// What to call as the worksheets of a file are read.
struct TakeWorksheets {
    /// Before each worksheet. A hidden one has no rows.
    std::function<void(const std::string& name, bool is_hidden)> begin;
    /// Before its rows. The columns count from 0.
    std::function<void(std::size_t first, std::size_t last)> hide_columns;
    /// Empty rows may be left out.
    TakeRow row;
};

/// A number as a CSV file would hold it: 7 for a spreadsheet's 6.9999999999. Any other text is left as it is.
[[nodiscard]] std::string without_rounding_error(std::string number);

}  // namespace ohhell
