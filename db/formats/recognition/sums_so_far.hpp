#pragma once

#include <span>

#include "db/formats/layouts/layout.hpp"

// Figures that only add up, line by line, other figures of their table. They are no player's points and no
// game's totals, whatever their heading is.

namespace ohhell {

/// How often, on these lines, `place` adds what `source` has to its figure before. 0 unless it nearly always
/// does. The newest line may come first.
[[nodiscard]] int count_sums_so_far(const SheetGrid& grid, std::span<const int> lines, int place, int source);

/// Whether the layout has a list of games, and takes the sums of the games so far for their totals.
[[nodiscard]] bool takes_sums_for_games(const SheetGrid& grid, const TableLayout& layout, int end);

/// Whether the layout reads every line alike, though points and their sums so far take turns.
[[nodiscard]] bool mixes_points_and_totals(const SheetGrid& grid, const TableLayout& layout);

}  // namespace ohhell
