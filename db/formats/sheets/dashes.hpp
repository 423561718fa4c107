#pragma once

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// What the dashes mean in a game that has no points to show it. Many write a dash for 0, and many write one
/// for somebody who sat out.
struct DashMeanings {
    /// The hands in which each dash stands for 0.
    SheetRows zeros{};
    /// The hands, of two dashes each, that were not played.
    SheetRows sat_out{};
    /// A hand of two dashes that may be either.
    const SheetRow* unclear = nullptr;
};

[[nodiscard]] DashMeanings meanings_of_dashes(const SheetRows& game);

}  // namespace ohhell
