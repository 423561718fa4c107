#pragma once

#include "db/formats/sheets/sheet_cells.hpp"

namespace ohhell {

/// The rows of one round, by participant; null for one who sat out.
using RowsOfRound = std::vector<const SheetRow*>;

/// The rules that the sheet's own points show; nothing if it has none, or they fit no common scoring.
[[nodiscard]] std::optional<Rules> rules_from_points(SheetCells& cells, const std::vector<Round>& rounds,
                                                     const std::vector<RowsOfRound>& rows);

/// Notes each cell where the paper's arithmetic slipped. A slip that a running total carries on counts once.
void note_slips(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows);

}  // namespace ohhell
