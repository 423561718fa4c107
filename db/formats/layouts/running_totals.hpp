#pragma once

#include <span>

#include "db/formats/layouts/table_entries.hpp"

// What a game's running totals can be expected to do, going by what they have done in its `rounds`.

namespace ohhell {

/// Whether every player's running total is 0 or is not written.
[[nodiscard]] bool has_no_totals(const TableEntries& entries, const TableEntry& entry);

/// Whether anybody has lost points.
[[nodiscard]] bool totals_can_fall(const TableEntries& entries, std::span<const TableEntry* const> rounds);

/// Whether one round could take everybody from 0 to the entry's running totals.
[[nodiscard]] bool could_be_first_totals(const TableEntries& entries, const TableEntry& entry,
                                         std::span<const TableEntry* const> rounds);

/// Whether each of the entry's running totals stands still, or changes by about as much as some hand has
/// scored.
[[nodiscard]] bool could_be_next_totals(const TableEntries& entries, const TableEntry& entry,
                                        std::span<const TableEntry* const> rounds);

/// The same for the step from an entry above the rounds to the first of them.
[[nodiscard]] bool could_be_totals_before(const TableEntries& entries, const TableEntry& entry,
                                          std::span<const TableEntry* const> rounds);

/// Whether one more round could bring everybody's running total to 0.
[[nodiscard]] bool could_all_reach_zero(const TableEntries& entries,
                                        std::span<const TableEntry* const> rounds);

/// Whether what the layout takes for round numbers has no heading, and counts down while the running totals
/// grow. Hands of 1, 2 and 3 cards look like round numbers, so a layout that was made for such a sheet does
/// this on another.
[[nodiscard]] bool numbers_are_hand_sizes(const SheetGrid& grid, const TableLayout& layout, int end);

}  // namespace ohhell
