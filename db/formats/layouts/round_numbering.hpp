#pragma once

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// Numbers the rounds of a table that has a line for each hand, and no round numbers. It refuses a game whose
/// hand sizes or running totals seem to start again, since nothing would say that another game has begun.
void number_rounds(SheetTable& table, CellPool& pool, SheetReport& report);

}  // namespace ohhell
