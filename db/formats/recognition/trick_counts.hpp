#pragma once

#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// How well the figures that are taken for a game's tricks fit its hand sizes. It counts rounds.
struct TrickCounts {
    /// They add up to the written hand size, or else to one that follows from the round before.
    int right = 0;
    int wrong = 0;
    /// With no hand size, and as many tricks as the round before. That says little either way.
    int alike = 0;
    /// Whether many rounds have bids but lack some tricks. A game that was broken off has only one such.
    bool has_many_open = false;
};

[[nodiscard]] TrickCounts count_tricks(const SheetRows& game);

}  // namespace ohhell
