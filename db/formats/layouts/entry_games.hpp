#pragma once

#include <vector>

#include "db/formats/layouts/table_entries.hpp"

namespace ohhell {

/// The entries of one game.
struct EntryGame {
    std::vector<const TableEntry*> rounds{};
    /// The line below them that has each player's total.
    const TableEntry* totals = nullptr;
};

/// Works out which entries are rounds, which are sums or ranks, and where each game begins. Whatever is left
/// out is noted, and whatever cannot be told is a problem.
[[nodiscard]] std::vector<EntryGame> games_among(const TableEntries& entries, TableReading& reading);

}  // namespace ohhell
