#include "db/formats/layouts/running_totals.hpp"

#include <algorithm>
#include <cstdint>

#include "model/limits.hpp"

namespace ohhell {
namespace {

/// The lowest and the highest of some points. Both start at 0.
struct Extremes {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;

    void add(std::int64_t points) {
        lowest = std::min(lowest, points);
        highest = std::max(highest, points);
    }
    [[nodiscard]] std::int64_t furthest() const { return std::max(-lowest, highest); }
};

/// A round may score this many times as much as any that has been seen.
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

bool could_all_reach_zero(const TableEntries& entries, std::span<const TableEntry* const> rounds) {
    const Extremes totals = totals_in(entries, *rounds.back());
    const Extremes points = points_after_first_round(entries, rounds);
    // Totals below 0 are not checked: the game may not yet have shown how much a round can win.
    return points.lowest < 0 && totals.highest <= margin * -points.lowest;
}

}  // namespace ohhell
