#pragma once

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// An idle total is a figure among the running totals that only means "no change": a 0 or a negative bid for
/// a miss, or a 0 for somebody who has left. This finds the rows of a game that have one.
[[nodiscard]] SheetRows rows_with_idle_totals(const SheetRows& game);

}  // namespace ohhell
