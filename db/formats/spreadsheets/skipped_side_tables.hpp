#pragma once

#include <deque>
#include <optional>

#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// The grid without the side tables around its game, each of which gets a note. Nothing if there are none.
/// One stays if the user's layout gives any of its cells a role.
[[nodiscard]] std::optional<SheetGrid> skip_side_tables(Worksheet& sheet, const SheetGrid& grid,
                                                        const SheetOptions& options);

/// Empties each worksheet that has only a side table for the games on the others, and gives it a note.
void skip_side_worksheets(std::deque<Worksheet>& worksheets);

}  // namespace ohhell
