#pragma once

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// Reads the tables that the layout has for this worksheet. One that it does not name is read like its first.
void read_as_told(Worksheet& sheet, BothWays& grids, const Layout& layout, CellPool& pool);

}  // namespace ohhell
