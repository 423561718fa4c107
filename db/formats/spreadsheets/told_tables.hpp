#pragma once

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// The layout's tables for this worksheet, from the top down. One that it does not name is read like its
/// first.
[[nodiscard]] std::vector<TableLayout> tables_for(const std::string& worksheet, const Layout& layout);

/// Reads those tables.
void read_as_told(Worksheet& sheet, BothWays& grids, const Layout& layout, CellPool& pool);

}  // namespace ohhell
