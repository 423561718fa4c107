#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "db/formats/layouts/entry_games.hpp"
#include "db/formats/layouts/game_breaks.hpp"

// Headings come again above another game, but also at the top of a page, above a second half or above every
// round.

namespace ohhell {

/// What is kept of the last game above some headings.
struct GameAbove {
    /// As their cells' keys.
    std::vector<std::string> names{};
    /// From the title of its table.
    std::optional<std::string> date{};
    /// The line after its table.
    int end = 0;
    std::optional<int> first_cards{};
    std::optional<int> last_cards{};
    /// Each player's, added up.
    std::vector<std::int64_t> points{};
    /// Empty if the table has no running totals.
    std::vector<int> last_totals{};

    /// The same players may be named in another order on the next page.
    void take_order_of(const TableEntries& entries);
    /// Takes these rounds as the game's latest.
    void end_with(const TableEntries& entries, const EntryGame& game);
};

/// Whether `game`, the first below some headings, is a game of its own.
[[nodiscard]] GameBreak break_at_headings(const TableEntries& entries, const EntryGame& game,
                                          const std::optional<GameAbove>& above);

}  // namespace ohhell
