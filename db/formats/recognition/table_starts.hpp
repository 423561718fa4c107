#pragma once

#include <span>
#include <vector>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// A table's headings must be within this many lines of the start, or of the table before.
inline constexpr int lines_searched = 100;

/// Where a table may begin.
struct TableStart {
    /// The nearest to the figures first.
    std::vector<const SheetLine*> headings{};
    const SheetLine* figures = nullptr;
};

/// Each place where figures follow something else.
[[nodiscard]] std::vector<TableStart> starts_from(const SheetGrid& grid, PlaceRange within, int first_line);

/// How many of the cells are headings of ours.
[[nodiscard]] int headings_in(std::span<const PlacedCell> cells);

}  // namespace ohhell
