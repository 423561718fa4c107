#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "db/formats/layouts/table_entries.hpp"

namespace ohhell {

enum class GameBreak : std::uint8_t { none, begins, unclear };

/// Whether the first entry of `rest` begins another game. `rounds` are those of the game so far, and `sums`
/// is a line of sums after the last of them, or null.
[[nodiscard]] GameBreak break_before(const TableEntries& entries,
                                     const std::vector<const TableEntry*>& rounds, const TableEntry* sums,
                                     std::span<const TableEntry> rest);

}  // namespace ohhell
