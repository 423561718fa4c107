#pragma once

#include <vector>

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// Cells that stand together: some lines of words, and the lines of figures below them. Empty lines, empty
/// places or the next line of words set a block apart from the others.
struct Block {
    PlaceRange places{};
    /// The nearest run of lines above the others that have a single word each.
    std::vector<const Cell*> titles{};
    /// With only their cells in these places. There is at least one.
    std::vector<SheetLine> lines{};

    /// The cells of its first line, but for the one in this place.
    [[nodiscard]] std::vector<const Cell*> top_line_without(int place) const;
    /// A cell for each line after the first, which may be empty.
    [[nodiscard]] std::vector<const Cell*> below_top(int place) const;
};

/// From left to right, and then from the top down. None for a sheet as long as an export, which would be slow
/// to copy.
[[nodiscard]] std::vector<Block> blocks_in(const SheetGrid& grid);

}  // namespace ohhell
