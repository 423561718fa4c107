#pragma once

#include <vector>

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// Which of a hand's extra points are not in the points that the sheet gives it, and so come on top.
struct LeftOut {
    bool bonuses = false;
    bool adjustments = false;

    bool operator==(const LeftOut&) const = default;
};

/// What a game's column of points may leave out, as far as its figures show without a scoring. There is
/// always one way at least, and the one that leaves out least comes first.
[[nodiscard]] std::vector<LeftOut> what_may_be_left_out(const SheetRows& game, Column points);

}  // namespace ohhell
