#pragma once

#include <optional>

#include "db/formats/recognition/frame.hpp"

namespace ohhell {

/// Some sheets have one column for what a player wins, and the next for what the player loses.
struct WonAndLost {
    const Slot* won = nullptr;
    const Slot* lost = nullptr;
    const Cell* heading_of_lost = nullptr;

    /// Gives the layout these two columns as its points and its penalties, in place of its other figures.
    [[nodiscard]] TableLayout in_place_of_figures(TableLayout layout) const;
};

[[nodiscard]] std::optional<WonAndLost> find_won_and_lost(const Frame& frame, const SheetGrid& grid,
                                                          const TableLayout& layout);

}  // namespace ohhell
