#pragma once

#include <string>
#include <vector>

#include "db/formats/recognition/recognition.hpp"

// Any figures fit some scoring or other. So where a table's words leave only one way to read it, no other way
// is weighed against it.

namespace ohhell {

/// Whether the table has a line for each hand or total, under all the headings that such a table needs.
[[nodiscard]] bool is_plainly_of_hands(const SheetGrid& grid, const TableLayout& layout);

/// Whether the table's headings or dates show that its rounds or games run down the page.
[[nodiscard]] bool runs_plainly_down(const SheetGrid& grid, const ReadTable& table);

/// Whether the first list has several of the players, but not all, and nobody else. A column of dealers or
/// winners is such a list, and is easily taken for the names.
[[nodiscard]] bool are_some_of(const std::vector<std::string>& names,
                               const std::vector<std::string>& players);

/// Whether one of the first lines has headings for the round, the player, the bid and the tricks.
[[nodiscard]] bool has_all_headings_of_hands(const SheetGrid& grid);

}  // namespace ohhell
