#pragma once

#include <deque>

#include "db/formats/spreadsheets/worksheet.hpp"

// A worksheet may have just one score for each player. That is usually the end of a whole game, but some keep
// a worksheet for each round.

namespace ohhell {

/// Reads such a worksheet as one round if the user has said that its scores are a round's. Otherwise asks, if
/// it is called "Round 2" or the like and has the points of a miss.
void settle_list_of_scores(Worksheet& sheet, BothWays& grids, CellPool& pool, ScoresAre said);

/// The scores of all such worksheets may be far likelier as rounds' points, or as running totals, than as the
/// totals of games. This then asks, or sets Worksheet::is_a_list_for_a_round if the user has said which they
/// are.
void find_lists_for_rounds(std::deque<Worksheet>& worksheets, const SheetOptions& options);

}  // namespace ohhell
