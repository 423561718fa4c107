#pragma once

#include "db/formats/layouts/entry_games.hpp"

namespace ohhell {

/// Where a game's hands go.
struct PlaceInTable {
    SheetTable& table;
    /// As in SheetRow.
    int part = 0;
    /// The rounds that the game has had above repeated headings.
    int rounds_before = 0;
    /// The players who have the same rounds in a table above.
    std::size_t seats_before = 0;
};

/// Turns the entries of a game into a row for each hand, and one for each player's total.
void write_hands(const TableEntries& entries, const EntryGame& game, PlaceInTable place, CellPool& pool,
                 SheetReport& report);

}  // namespace ohhell
