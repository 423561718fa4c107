#pragma once

#include "db/formats/sheets/paper_header.hpp"
#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// Reads the table whose header begins these rows, and any like it below.
void read_paper_layout(std::span<const GridRow> rows, CellPool& pool, SheetTable& table, SheetReport& report);

}  // namespace ohhell
