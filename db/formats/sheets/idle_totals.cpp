#include "db/formats/sheets/idle_totals.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>

namespace ohhell {
namespace {

/// Each player's rows that have a running total, in the order of the rounds.
using RowsByPlayer = std::map<std::string_view, SheetRows>;

std::int64_t total_in(const SheetRow* row) {
    return (*row)[Column::total].number.value();
}

/// The most that a total rises or falls in one hand, not counting hands next to a total of 0.
struct Steps {
    std::int64_t rise = 0;
    std::int64_t fall = 0;
};

Steps largest_steps(const RowsByPlayer& players) {
    Steps steps;
    for (const auto& [player, own] : players) {
        for (std::size_t i = 0; i < own.size(); ++i) {
            const std::int64_t before = i == 0 ? 0 : total_in(own[i - 1]);
            if (total_in(own[i]) == 0 || (i > 0 && before == 0)) continue;
            steps.rise = std::max(steps.rise, total_in(own[i]) - before);
            steps.fall = std::max(steps.fall, before - total_in(own[i]));
        }
    }
    return steps;
}

/// The totals of 0 that no hand could have led to, and those of a player who has stopped bidding.
SheetRows idle_zeros(const RowsByPlayer& players) {
    const Steps steps = largest_steps(players);
    SheetRows idle;
    SheetRows after_any_total;
    for (const auto& [player, own] : players) {
        const bool bids = std::ranges::any_of(own, &SheetRow::has_play);
        std::int64_t last = 0;
        for (const SheetRow* row : own) {
            if (total_in(row) != 0) last = total_in(row);
            if (total_in(row) != 0 || last == 0) continue;
            after_any_total.push_back(row);
            const bool has_left =
                bids && (*row)[Column::bid].empty() && (*row)[Column::points].number.value_or(0) == 0;
            const bool is_too_far = steps.rise > 0 && last > std::max(steps.rise, 2 * steps.fall);
            if (has_left || is_too_far) idle.push_back(row);
        }
    }
    // Where nobody ever loses points, the other zeros are of the same kind.
    return !idle.empty() && steps.fall == 0 ? after_any_total : idle;
}

/// The totals of 0 or less, if every one is just the bid with a minus before it, or stands beside 0 points.
SheetRows missed_bids_among(const SheetRows& rows) {
    SheetRows missed;
    std::ranges::copy_if(rows, std::back_inserter(missed),
                         [](const SheetRow* row) { return total_in(row) <= 0; });
    const auto is_the_bid = [](const SheetRow* row) {
        return (*row)[Column::bid].number == -total_in(row) || (*row)[Column::points].number == 0;
    };
    constexpr int past_chance = 5;
    const auto below_zero =
        std::ranges::count_if(missed, [](const SheetRow* row) { return total_in(row) < 0; });
    return below_zero >= past_chance && std::ranges::all_of(missed, is_the_bid) ? missed : SheetRows();
}

}  // namespace

SheetRows rows_with_idle_totals(const SheetRows& game) {
    SheetRows rows;
    std::ranges::copy_if(game, std::back_inserter(rows), [](const SheetRow* row) {
        return !row->is_sum() && (*row)[Column::total].number && (*row)[Column::uuid].blank;
    });
    std::ranges::stable_sort(rows, {}, [](const SheetRow* row) { return (*row)[Column::round].number; });
    if (SheetRows missed = missed_bids_among(rows); !missed.empty()) return missed;
    RowsByPlayer players;
    for (const SheetRow* row : rows) players[(*row)[Column::player].key].push_back(row);
    return idle_zeros(players);
}

}  // namespace ohhell
