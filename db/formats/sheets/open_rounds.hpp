#pragma once

#include "db/formats/sheets/written_scores.hpp"

namespace ohhell {

/// A round that lacks a bid or tricks is not scored. This reports each such round for which the sheet has
/// points all the same, since they would be lost.
void report_open_rounds_with_points(SheetCells& cells, const Game& game, const std::vector<RowsOfRound>& rows,
                                    ScoreReading reading);

}  // namespace ohhell
