#pragma once

#include <optional>
#include <vector>

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// Some of a worksheet's cells, which are read as if the others were not there.
struct WorksheetPart {
    SheetGrid grid;
    /// With only those tables of the user's layout that stand in this part.
    SheetOptions options;
};

/// The game first, and then each list of earlier years that stands around it. Side tables that have no games
/// are left out with a note, unless the user's layout reads from them. None if the worksheet is to be read
/// whole.
[[nodiscard]] std::vector<WorksheetPart> parts_of(Worksheet& sheet, const SheetGrid& grid,
                                                  const SheetOptions& options);

}  // namespace ohhell
