#pragma once

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// Among running totals, some write 0 or minus the bid for a miss, and 0 for somebody who has left. These are
/// the rows of a game that have such a figure, and not a total that was really lost.
[[nodiscard]] SheetRows rows_with_idle_totals(const SheetRows& game);

}  // namespace ohhell
