#pragma once

#include "db/sheets/paper_header.hpp"
#include "db/sheets/sheet_remark.hpp"
#include "db/sheets/sheet_row.hpp"

namespace ohhell {

/// Reads the table whose header begins these rows, and any like it below.
void read_paper_layout(std::span<const GridRow> rows, CellPool& pool, SheetTable& table,
                       SheetRemarks& remarks);

}  // namespace ohhell
