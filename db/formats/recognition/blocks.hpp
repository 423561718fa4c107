#pragma once

#include <vector>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// Cells that stand together: some lines of words, and the lines of figures below them. Empty lines, empty
/// places or the next line of words set a block apart from the others.
struct Block {
    PlaceRange places{};
    /// Lines with a single word, before all the others.
    std::vector<const Cell*> titles{};
    /// With only their cells in these places. There is at least one.
    std::vector<SheetLine> lines{};
};

/// From left to right, and then from the top down.
[[nodiscard]] std::vector<Block> blocks_in(const SheetGrid& grid);

}  // namespace ohhell
