#pragma once

#include "db/formats/sheets/sheet_cells.hpp"

namespace ohhell {

// The game that the rows describe; nothing if they have problems.

[[nodiscard]] std::optional<IncomingGame> read_sheet_game(SheetCells& cells);
/// From points without tricks.
[[nodiscard]] std::optional<IncomingGame> read_sheet_totals(SheetCells& cells);

}  // namespace ohhell
