#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "db/formats/recognition/recognition.hpp"

// The last rounds of a game may stand alone on a worksheet. They are often too few to show their own layout.

namespace ohhell {

/// From the last round of one table to the first round of the next. 0 unless the later numbers are higher,
/// and run in the same direction.
[[nodiscard]] std::int64_t step_in_round_numbers(const ReadTable& earlier, const ReadTable& later);

/// The line of names, and those between it and the first round. None if the table cannot have a next page.
[[nodiscard]] std::vector<SheetLine> headings_of_page(const SheetGrid& grid, const TableLayout& layout);

/// Reads the grid as `earlier` was read, if it begins with the same headings and its round numbers go on. The
/// grid must run the same way as the table.
[[nodiscard]] std::optional<ReadTable> read_next_page(const ReadTable& earlier,
                                                      const std::vector<SheetLine>& headings,
                                                      const SheetGrid& grid, CellPool& pool);

/// Whether the grid begins with figures where the table has its own, and has no names above them.
[[nodiscard]] bool may_be_a_bare_page(const ReadTable& earlier, const SheetGrid& grid);

}  // namespace ohhell
