#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "db/formats/recognition/recognition.hpp"

// The last rounds of a game may stand alone on a worksheet. They are often too few to show their own layout.

namespace ohhell {

/// From the last round of one table to the first round of the next. 0 unless the later number is higher.
[[nodiscard]] std::int64_t step_in_round_numbers(const ReadTable& earlier, const ReadTable& later);

/// Reads the grid as `earlier` was read, if it has the same line of names, but for one slip, and its round
/// numbers go on. The grid must run the same way as the table.
[[nodiscard]] std::optional<ReadTable> read_next_page(const ReadTable& earlier,
                                                      const std::vector<PlacedCell>& names,
                                                      const SheetGrid& grid, CellPool& pool);

}  // namespace ohhell
