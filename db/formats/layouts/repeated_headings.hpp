#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "db/formats/layouts/entry_games.hpp"
#include "db/formats/layouts/game_breaks.hpp"
#include "db/formats/layouts/game_part.hpp"

// Headings come again above another game, but also at the top of a page, above a second half or above every
// round.

namespace ohhell {

/// What is kept of the last game above some headings.
struct GameAbove {
    /// As their cells' keys. The same players may be named in another order on the next page.
    std::set<std::string> names{};
    /// From the title of its table.
    std::optional<std::string> date{};
    /// The line after its table.
    int end = 0;
    int tables = 0;
    int rounds = 0;
    /// Whether the user said that it goes on below some headings.
    bool was_joined = false;
    std::optional<int> first_cards{};
    std::optional<int> last_cards{};
    /// The cells that give its number and its date, where the table has columns for them.
    std::map<Column, const Cell*> labels{};
    GamePart played{};
    /// By the key of the name. Empty if the table has no running totals.
    std::map<std::string, int> last_totals{};

    /// Takes these rounds as the game's latest.
    void end_with(const TableEntries& entries, const EntryGame& game);
    /// The first round of `game` if it brings this game's sums forward, or the last if it adds up both.
    /// Otherwise null.
    [[nodiscard]] const TableEntry* sums_among_rounds_of(const TableEntries& entries,
                                                         const EntryGame& game) const;
    /// Whether `game` seems to have the same rounds again, for the other players at the table.
    [[nodiscard]] bool shares_its_rounds_with(const TableEntries& entries, const EntryGame& game) const;
};

/// Whether `game`, the first below some headings, is a game of its own.
[[nodiscard]] GameBreak break_at_headings(const TableEntries& entries, const EntryGame& game,
                                          const std::optional<GameAbove>& above);

}  // namespace ohhell
