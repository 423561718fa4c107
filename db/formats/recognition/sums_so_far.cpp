#include "db/formats/recognition/sums_so_far.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace ohhell {
namespace {

int sums_in_order(const SheetGrid& grid, std::ranges::range auto&& lines, int place, int source) {
    std::int64_t before = 0;
    int right = 0;
    int wrong = 0;
    // A player who always scores alike may have the running totals of another who scored once.
    std::set<int> gains;
    for (const int line : lines) {
        const auto sum = grid.at({line, place}).number;
        const int gain = grid.at({line, source}).number.value_or(0);
        if (!sum || (gain == 0 && sum == before)) continue;
        const bool follows = sum == before + gain;
        ++(follows ? right : wrong);
        if (follows) gains.insert(gain);
        before = *sum;
    }
    constexpr int sums_for_a_slip = 5;
    return gains.size() > 1 && right >= sums_for_a_slip * wrong ? right : 0;
}

}  // namespace

int count_sums_so_far(const SheetGrid& grid, std::span<const int> lines, int place, int source) {
    return std::max(sums_in_order(grid, lines, place, source),
                    sums_in_order(grid, std::views::reverse(lines), place, source));
}

bool takes_sums_for_games(const SheetGrid& grid, const TableLayout& layout, int end) {
    if (layout.has_rounds() || layout.has(Column::uuid) || !layout.has(Column::total)) return false;
    const auto name_on = [&](const SheetLine& line) -> std::string_view {
        if (layout.each != EntryKind::hand) return {};
        return line.at(layout.spots(Column::player).front().place).key;
    };
    // The first player's figures show it as well as everybody's would.
    std::vector<int> lines;
    std::set<int> places;
    for (const SheetLine& line : grid.from(layout.first_line)) {
        if (line.index >= end) break;
        if (name_on(line) != name_on(grid.line(layout.first_line))) continue;
        lines.push_back(line.index);
        for (const auto& [cell, place] : line.within(layout.within)) {
            if (cell->number) places.insert(place);
        }
    }
    for (const Spot total : layout.spots(Column::total)) places.erase(total.place);
    return std::ranges::any_of(places, [&](int source) {
        return count_sums_so_far(grid, lines, layout.spots(Column::total).front().place, source) > 0;
    });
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
        return is_total(1) && is_total(3) && is_total(5);
    };
    return !layout.has(Column::round) && lines.size() == lines_seen &&
           std::ranges::all_of(layout.spots(layout.score_role().value()), adds_up);
}

}  // namespace ohhell
