#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "db/formats/layouts/entry_games.hpp"
#include "db/formats/layouts/entry_sums.hpp"

namespace ohhell {

enum class LineKind : std::uint8_t { entry, sums, skipped, unclear };

/// What the lines of a table have given, up to the one that is being read.
struct LinesSoFar {
    EntrySums sums;
    /// The players' names, as text::fold() gives them.
    std::set<std::string> names{};
    std::vector<EntryGame> games{};
    /// Whether a gap has come since the last round.
    bool is_below_game = false;
    /// Whether a line of ranks has come since the last round.
    bool has_ranks = false;
    /// The first line of sums or ranks since the last round.
    const TableEntry* sums_since_round = nullptr;

    /// Whether the last round was followed by sums that are not called a subtotal.
    [[nodiscard]] bool is_after_totals(const TableEntries& entries) const {
        return sums_since_round != nullptr && !entries.is_subtotal(*sums_since_round);
    }
};

/// Tells a round or a game from a line of sums, ranks or other figures. `rest` begins with the line in
/// question.
[[nodiscard]] LineKind kind_of_line(const TableEntries& entries, const LinesSoFar& so_far,
                                    std::span<const TableEntry> rest);

}  // namespace ohhell
