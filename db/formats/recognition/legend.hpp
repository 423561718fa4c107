#pragma once

#include <optional>

#include "db/formats/layouts/sheet_grid.hpp"

namespace ohhell {

/// The sheet without the lines such as "Bonus, 10" or "Place:, Home" that stand above its first table.
/// Nothing if it has none. They would otherwise be taken for headings, or for a player where the rounds run
/// across.
[[nodiscard]] std::optional<SheetGrid> without_legend(const SheetGrid& grid);

}  // namespace ohhell
