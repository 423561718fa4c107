#include "db/formats/recognition/sums_so_far.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace ohhell {
namespace {

/// How well the figures in one place add up those in another.
struct Sums {
    int right = 0;
    int wrong = 0;
    bool is_first_right = false;
    /// What was added, where the sum was right.
    std::set<int> gains{};
};

Sums sums_in_order(const SheetGrid& grid, std::ranges::range auto&& lines, int place, int source) {
    Sums sums;
    std::int64_t before = 0;
    for (const int line : lines) {
        const auto sum = grid.at({line, place}).number;
        const int gain = grid.at({line, source}).number.value_or(0);
        if (!sum || (gain == 0 && sum == before)) continue;
        const bool follows = sum == before + gain;
        if (sums.right + sums.wrong == 0) sums.is_first_right = follows;
        ++(follows ? sums.right : sums.wrong);
        if (follows) sums.gains.insert(gain);
        before = *sum;
    }
    return sums;
}

/// The newest line may come first.
Sums sums_in_better_order(const SheetGrid& grid, std::span<const int> lines, int place, int source) {
    return std::max(sums_in_order(grid, lines, place, source),
                    sums_in_order(grid, std::views::reverse(lines), place, source),
                    [](const Sums& one, const Sums& other) { return one.right < other.right; });
}

/// Where one player's totals stand in a list of games.
struct PlayerTotals {
    std::vector<int> lines{};
    int place = 0;
};

std::vector<PlayerTotals> totals_by_player(const SheetGrid& grid, const TableLayout& layout, int end) {
    const int names = layout.spots(Column::player).front().place;
    std::map<std::string_view, std::vector<int>> lines_by_name;
    for (const SheetLine& line : grid.from(layout.first_line)) {
        if (line.index >= end) break;
        const bool has_name = layout.each == EntryKind::hand;
        lines_by_name[has_name ? line.at(names).key : std::string_view()].push_back(line.index);
    }
    std::vector<PlayerTotals> players;
    for (const auto& [name, lines] : lines_by_name) {
        for (const Spot total : layout.spots(Column::total)) players.push_back({lines, total.place});
    }
    return players;
}

/// Whether most totals after a player's first add up the figures that stand so many places from them.
bool mostly_add_up(const SheetGrid& grid, const std::vector<PlayerTotals>& players, int distance) {
    int right = 0;
    int wrong = 0;
    for (const auto& [lines, place] : players) {
        const Sums sums = sums_in_better_order(grid, lines, place, place + distance);
        right += sums.is_first_right ? sums.right - 1 : 0;
        wrong += sums.wrong;
    }
    return right > 0 && right >= wrong;
}

}  // namespace

int count_sums_so_far(const SheetGrid& grid, std::span<const int> lines, int place, int source) {
    constexpr int sums_for_a_slip = 5;
    const Sums sums = sums_in_better_order(grid, lines, place, source);
    // A player who always scores alike may have the running totals of another who scored once.
    return sums.gains.size() > 1 && sums.right >= sums_for_a_slip * sums.wrong ? sums.right : 0;
}

bool takes_sums_for_games(const SheetGrid& grid, const TableLayout& layout, int end) {
    if (layout.has_rounds() || layout.is_export() || !layout.has(Column::total)) return false;
    std::set<int> sources;
    for (const SheetLine& line : grid.from(layout.first_line)) {
        if (line.index >= end) break;
        for (const auto& [cell, place] : line.within(layout.within)) {
            if (cell->number) sources.insert(place);
        }
    }
    const std::vector<Spot>& totals = layout.spots(Column::total);
    for (const Spot total : totals) sources.erase(total.place);
    const std::vector<PlayerTotals> players = totals_by_player(grid, layout, end);
    return std::ranges::any_of(
        sources, [&](int source) { return mostly_add_up(grid, players, source - totals.front().place); });
}

bool mixes_points_and_totals(const SheetGrid& grid, const TableLayout& layout) {
    if (layout.each == EntryKind::hand || layout.lines_per_entry > 1 || layout.has(Column::bid)) return false;
    constexpr std::size_t lines_seen = 6;
    std::vector<int> lines;
    const auto says_sum = [](PlacedCell each) { return each.cell->says_sum(); };
    for (const SheetLine& line : grid.from(layout.first_line)) {
        if (std::ranges::none_of(line.cells, says_sum)) lines.push_back(line.index);
        if (lines.size() == lines_seen) break;
    }
    const auto adds_up = [&](Spot first) {
        const auto figure = [&](int below) {
            return grid.at({lines.at(static_cast<std::size_t>(below)), first.place}).number;
        };
        const auto is_total = [&](int below) {
            const std::optional<int> before = below == 1 ? 0 : figure(below - 2);
            return before && figure(below - 1) && figure(below) == std::int64_t{*before} + *figure(below - 1);
        };
        return is_total(1) && is_total(3) && (lines.size() < lines_seen || is_total(5));
    };
    // Four lines may add up by chance, but then each would have a date or a number of its own.
    const auto second_lacks_its_own = [&](Column role) {
        if (!layout.has(role) || lines.size() < 2) return false;
        const int place = layout.spots(role).front().place;
        const Cell& second = grid.at({lines[1], place});
        return second.empty() || second.key == grid.at({lines[0], place}).key;
    };
    const std::size_t fewest_lines =
        second_lacks_its_own(Column::date) || second_lacks_its_own(Column::game) ? 4 : lines_seen;
    return !layout.has(Column::round) && lines.size() >= fewest_lines &&
           std::ranges::all_of(layout.spots(layout.score_role().value()), adds_up);
}

}  // namespace ohhell
