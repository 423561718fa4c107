#include "db/formats/layouts/running_totals.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <ranges>

#include "model/limits.hpp"

namespace ohhell {
namespace {

struct Extremes {
    /// These two start at 0.
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
    /// The lowest that is above 0.
    std::int64_t least_gain = std::numeric_limits<int>::max();

    void add(std::int64_t points) {
        if (points > 0) least_gain = std::min(least_gain, points);
        lowest = std::min(lowest, points);
        highest = std::max(highest, points);
    }
    [[nodiscard]] std::int64_t furthest() const { return std::max(-lowest, highest); }
};

/// A hand may score this many times the most that has been seen, or this fraction of the least.
constexpr int margin = 2;

Extremes totals_in(const TableEntries& entries, const TableEntry& entry) {
    Extremes totals;
    for (std::size_t seat = 0; seat < entries.layout.spots(Column::total).size(); ++seat)
        totals.add(entries.own(entry, seat, Column::total).number.value_or(0));
    return totals;
}

/// The first round is left out, because its totals may go on from an earlier page.
Extremes points_after_first_round(const TableEntries& entries, std::span<const TableEntry* const> rounds) {
    Extremes points;
    const TableEntry* before = rounds.front();
    for (const TableEntry* round : rounds.first(std::min<std::size_t>(rounds.size(), limits::max_rounds))) {
        // Rounds that nobody played may have zeros.
        if (has_no_totals(entries, *round)) continue;
        for (std::size_t seat = 0; seat < entries.layout.spots(Column::total).size(); ++seat) {
            const auto now = entries.own(*round, seat, Column::total).number;
            const auto earlier = entries.own(*before, seat, Column::total).number;
            if (now && earlier) points.add(std::int64_t{*now} - *earlier);
        }
        before = round;
    }
    return points;
}

bool could_follow(const TableEntries& entries, const TableEntry& earlier, const TableEntry& later,
                  std::span<const TableEntry* const> rounds) {
    const Extremes seen = points_after_first_round(entries, rounds);
    return std::ranges::all_of(
        std::views::iota(std::size_t{0}, entries.layout.players()), [&](std::size_t seat) {
            const auto now = entries.own(later, seat, Column::total).number;
            const auto before = entries.own(earlier, seat, Column::total).number;
            const std::int64_t points = now && before ? std::int64_t{*now} - *before : 0;
            return points >= margin * seen.lowest && points <= margin * seen.highest &&
                   (points <= 0 || margin * points >= seen.least_gain);
        });
}

}  // namespace

bool has_no_totals(const TableEntries& entries, const TableEntry& entry) {
    return totals_in(entries, entry).furthest() == 0;
}

bool totals_can_fall(const TableEntries& entries, std::span<const TableEntry* const> rounds) {
    return totals_in(entries, *rounds.front()).lowest < 0 ||
           points_after_first_round(entries, rounds).lowest < 0;
}

bool could_be_first_totals(const TableEntries& entries, const TableEntry& entry,
                           std::span<const TableEntry* const> rounds) {
    return entries.layout.has(Column::total) &&
           totals_in(entries, entry).furthest() <=
               margin * points_after_first_round(entries, rounds).furthest();
}

bool could_be_next_totals(const TableEntries& entries, const TableEntry& entry,
                          std::span<const TableEntry* const> rounds) {
    return could_follow(entries, *rounds.back(), entry, rounds);
}

bool could_be_totals_before(const TableEntries& entries, const TableEntry& entry,
                            std::span<const TableEntry* const> rounds) {
    return could_follow(entries, entry, *rounds.front(), rounds);
}

bool could_all_reach_zero(const TableEntries& entries, std::span<const TableEntry* const> rounds) {
    const Extremes totals = totals_in(entries, *rounds.back());
    const Extremes points = points_after_first_round(entries, rounds);
    // Totals below 0 are not checked: the game may not yet have shown how much a round can win.
    return points.lowest < 0 && totals.highest <= margin * -points.lowest;
}

bool numbers_are_hand_sizes(const SheetGrid& grid, const TableLayout& layout, int end) {
    if (layout.each != EntryKind::round || !layout.has(Column::round) || layout.has(Column::cards) ||
        !layout.has(Column::total) || flaw_in(layout))
        return false;
    if (grid.at({layout.first_line - 1, layout.spots(Column::round).front().place}).heading()) return false;
    SheetReport unheard;
    const TableEntries entries(grid, layout, end, unheard);
    const std::vector<TableEntry>& all = entries.all();
    int rises = 0;
    int falls = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        const auto number = entries.shared(all[i], Column::round).count();
        if (!number || entries.shared(all[i - 1], Column::round).count() != std::int64_t{*number} + 1)
            continue;
        const std::int64_t change =
            totals_in(entries, all[i]).furthest() - totals_in(entries, all[i - 1]).furthest();
        if (change != 0) ++(change > 0 ? rises : falls);
    }
    return rises > margin * falls && rises > 1;
}

}  // namespace ohhell
