#pragma once

#include <deque>

#include "db/formats/spreadsheets/worksheet.hpp"

// A worksheet may have just one score for each player. That is usually the end of a whole game, but some keep
// a worksheet for each round.

namespace ohhell {

/// Reads such a worksheet as one round if the user has said that its scores are a round's. Otherwise asks, if
/// it is called "Round 2" or the like and has the points of a miss.
void settle_list_of_scores(Worksheet& sheet, BothWays& grids, CellPool& pool, ScoresAre said);

/// Whether the scores of all such worksheets are far likelier as rounds' points than as games' totals.
[[nodiscard]] bool lists_look_like_rounds(const std::deque<Worksheet>& worksheets);

/// Asks about the first such worksheet that has been read as a whole game.
void ask_about_first_list(std::deque<Worksheet>& worksheets);

}  // namespace ohhell
