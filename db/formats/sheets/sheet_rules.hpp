#pragma once

#include <functional>
#include <optional>

#include "db/formats/sheets/written_scores.hpp"

namespace ohhell {

/// The sheet's game under these rules, with any fouls let stand. Nothing if it has entries that they cannot
/// have.
using PlayUnder = std::function<std::optional<Game>(const Rules&)>;

/// The rules that give a sheet's own points, but for a rare slip: those of an earlier game in the file, one
/// of the family's, a preset, or formulas fitted to the points. Nothing if none do. `rounds` are as the sheet
/// has them.
[[nodiscard]] std::optional<Rules> rules_from_points(SheetCells& cells, const WrittenScores& written,
                                                     const std::vector<Round>& rounds, const PlayUnder& play);

}  // namespace ohhell
