#pragma once

#include <deque>

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// A long game may go on in a table beside the first, or on the next worksheet. If the round numbers show
/// that, this moves the later hands into the first table. If only the hand sizes or the running totals
/// suggest it, this asks.
void join_continued_games(std::deque<Worksheet>& worksheets, CellPool& pool, const SheetOptions& options);

}  // namespace ohhell
