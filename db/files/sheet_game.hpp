#pragma once

#include <optional>

#include "db/files/score_sheet.hpp"
#include "db/files/sheet_cells.hpp"

namespace ohhell {

/// The game that these rows describe; nothing if they have problems.
[[nodiscard]] std::optional<SheetGame> read_sheet_game(const SheetRows& rows, const SheetOptions& options,
                                                       SheetRemarks& remarks);

}  // namespace ohhell
