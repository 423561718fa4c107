#pragma once

#include "db/formats/sheets/sheet_cells.hpp"
#include "model/game/scoreboard.hpp"

namespace ohhell {

/// The rows of one round, by participant; null for one who sat out.
using RowsOfRound = std::vector<const SheetRow*>;

/// The rules that the sheet's own points show; nothing if it has none, or they fit no common scoring.
[[nodiscard]] std::optional<Rules> rules_from_points(SheetCells& cells, const std::vector<Round>& rounds,
                                                     const std::vector<RowsOfRound>& rows);

/// Notes each score that differs from what the rules give. A mistake in a running total is noted only once.
void note_wrong_scores(SheetCells& cells, const Game& game, const Scoreboard& board,
                       const std::vector<RowsOfRound>& rows);

}  // namespace ohhell
