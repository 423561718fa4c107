#pragma once

#include "db/formats/sheets/written_scores.hpp"

namespace ohhell {

/// A round that lacks a bid or tricks is not scored. This reports each such round for which the sheet has
/// points all the same, since they would be lost.
void report_open_rounds_with_points(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows,
                                    ScoreReading reading);

/// A game is broken off in one round at most. If several have some tricks but are not complete, this reports
/// their empty cells.
void report_several_open_rounds(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows);

}  // namespace ohhell
