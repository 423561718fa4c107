#pragma once

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// read_table() for a table with a line for each player in each round, or in each game. A game or a round
/// that is written only on its first line is filled in on the others.
void read_hand_lines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines,
                     TableReading& reading);

}  // namespace ohhell
