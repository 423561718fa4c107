#pragma once

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// What the dashes and empty cells mean in a game that has no points to show it. Many write a dash or nothing
/// for 0, and many write dashes for somebody who sat out.
struct DashMeanings {
    /// The hands in which a missing bid or count of tricks stands for 0.
    SheetRows zeros{};
    /// The hands of only dashes that were not played.
    SheetRows sat_out{};
    /// A hand of only dashes that may be either.
    const SheetRow* unclear = nullptr;
};

[[nodiscard]] DashMeanings meanings_of_dashes(const SheetRows& game);

}  // namespace ohhell
