#pragma once

#include "db/formats/layouts/table_reading.hpp"

namespace ohhell {

/// read_table() for a table laid out as on paper, with the names above and cells for each player in each
/// entry.
void read_round_lines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines,
                      TableReading& reading);

}  // namespace ohhell
