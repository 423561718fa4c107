#include "db/formats/sheets/idle_totals.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>

namespace ohhell {
namespace {

/// The totals that drop to 0 or less, in a game whose totals never fall otherwise.
SheetRows drops_among(const SheetRows& rows) {
    std::map<std::string_view, std::int64_t> last_above_zero;
    SheetRows drops;
    std::int64_t largest_drop = 0;
    std::int64_t largest_gain = 0;
    for (const SheetRow* row : rows) {
        std::int64_t& last = last_above_zero[(*row)[Column::player].key];
        const std::int64_t total = (*row)[Column::total].number.value();
        if ((total > 0 && total < last) || (*row)[Column::points].number.value_or(0) < 0) return {};
        if (total > 0) {
            largest_gain = std::max(largest_gain, total - std::exchange(last, total));
        } else if (last > 0) {
            drops.push_back(row);
            largest_drop = std::max(largest_drop, last - total);
        }
    }
    // A miss may really cost as much as a good hand has won.
    return largest_drop > largest_gain ? drops : SheetRows();
}

/// The totals of 0 that a player has after their last bid.
SheetRows zeros_after_leaving(const SheetRows& rows) {
    std::map<std::string_view, SheetRows> by_player;
    for (const SheetRow* row : rows) {
        const std::string_view player = (*row)[Column::player].key;
        if (row->has_play() || (by_player.contains(player) && (*row)[Column::total].number != 0)) {
            by_player[player].clear();
        } else if (by_player.contains(player) && (*row)[Column::bid].empty()) {
            by_player[player].push_back(row);
        }
    }
    SheetRows zeros;
    for (const auto& [player, own] : by_player) zeros.insert(zeros.end(), own.begin(), own.end());
    return zeros;
}

}  // namespace

SheetRows rows_with_idle_totals(const SheetRows& game) {
    SheetRows rows;
    std::ranges::copy_if(game, std::back_inserter(rows), [](const SheetRow* row) {
        return !row->is_sum() && (*row)[Column::total].number && (*row)[Column::uuid].blank;
    });
    std::ranges::stable_sort(rows, {}, [](const SheetRow* row) { return (*row)[Column::round].number; });
    const SheetRows drops = drops_among(rows);
    return drops.empty() ? zeros_after_leaving(rows) : drops;
}

}  // namespace ohhell
