#include "db/formats/sheets/idle_totals.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>

#include "model/limits.hpp"
#include "model/numbers.hpp"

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

/// Whether the total of 0 at `index` stands for "nothing". `last` is the player's last total that is not 0.
/// If hands can lose points, a true total may be 0, so two signs are needed.
bool is_idle_zero(const SheetRows& own, std::size_t index, std::int64_t last, Steps steps) {
    const SheetRow& row = *own[index];
    const bool has_left = row[Column::bid].empty() && row[Column::points].number.value_or(0) == 0 &&
                          std::ranges::any_of(own, &SheetRow::has_play);
    const bool is_too_far = steps.rise > 0 && last > std::max(steps.rise, 2 * steps.fall);
    const bool stays =
        total_in(own[index - 1]) == 0 || (index + 1 < own.size() && total_in(own[index + 1]) == 0);
    return steps.fall == 0 ? has_left || is_too_far
                           : (has_left && is_too_far) || (stays && (has_left || is_too_far));
}

SheetRows idle_zeros(const RowsByPlayer& players) {
    const Steps steps = largest_steps(players);
    SheetRows idle;
    SheetRows after_any_total;
    for (const auto& [player, own] : players) {
        std::int64_t last = 0;
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (total_in(own[i]) != 0) last = total_in(own[i]);
            if (total_in(own[i]) != 0 || last == 0) continue;
            after_any_total.push_back(own[i]);
            if (is_idle_zero(own, i, last, steps)) idle.push_back(own[i]);
        }
    }
    // Where nobody ever loses points, the other zeros are of the same kind.
    return !idle.empty() && steps.fall == 0 ? after_any_total : idle;
}

/// The totals of 0 or less, if they are missed bids with a minus: they are small, the other totals never
/// fall, and either several come after a high total or one is a drop that no hand could make.
SheetRows missed_bids(const RowsByPlayer& players) {
    constexpr std::int64_t highest_bid = 9;
    constexpr int past_chance = 4;
    SheetRows missed;
    int after_high_totals = 0;
    Steps steps;
    for (const auto& [player, own] : players) {
        std::int64_t last = 0;
        for (const SheetRow* row : own) {
            const std::int64_t total = total_in(row);
            if (total < -highest_bid || (total > 0 && total < last)) return {};
            if (total <= 0) missed.push_back(row);
            after_high_totals += total < 0 && last > highest_bid ? 1 : 0;
            steps.rise = std::max(steps.rise, total - last);
            if (total < 0) steps.fall = std::max(steps.fall, last - total);
            last = std::max(last, total);
        }
    }
    const bool drops_too_far = after_high_totals > 0 && steps.fall > 2 * steps.rise;
    return after_high_totals >= past_chance || drops_too_far ? missed : SheetRows();
}

}  // namespace

SheetRows rows_with_idle_totals(const SheetRows& game) {
    // No real game has more hands, and they would be slow to go through.
    if (count_of(game) > limits::max_rounds * limits::max_players) return {};
    SheetRows rows;
    std::ranges::copy_if(game, std::back_inserter(rows), [](const SheetRow* row) {
        return !row->is_sum() && (*row)[Column::total].number && !row->is_exported;
    });
    std::ranges::stable_sort(rows, {}, [](const SheetRow* row) { return (*row)[Column::round].number; });
    RowsByPlayer players;
    for (const SheetRow* row : rows) players[(*row)[Column::player].key].push_back(row);
    const SheetRows missed = missed_bids(players);
    return missed.empty() ? idle_zeros(players) : missed;
}

}  // namespace ohhell
