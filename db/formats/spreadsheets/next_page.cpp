#include "db/formats/spreadsheets/next_page.hpp"

#include <algorithm>
#include <set>

#include "db/formats/recognition/table_starts.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Those of the game that has this row. They may be written in any order.
std::set<int> round_numbers(const SheetTable& table, const SheetRow& of_game) {
    std::set<int> numbers;
    for (const SheetRow& row : table.rows) {
        if (const auto number = row[Column::round].number; number && row.is_of_same_game(of_game))
            numbers.insert(*number);
    }
    return numbers;
}

/// One name may be misspelt.
bool has_same_headings(const SheetLine& line, const std::vector<PlacedCell>& headings,
                       const TableLayout& layout) {
    std::vector<PlacedCell> changed;
    std::ranges::copy_if(headings, std::back_inserter(changed),
                         [&](PlacedCell each) { return line.at(each.place).key != each.cell->key; });
    const auto is_a_name = [&](PlacedCell each) {
        return std::ranges::count(layout.spots(Column::player), each.place, &Spot::place) > 0;
    };
    return line.cells.size() == headings.size() &&
           (changed.empty() || (changed.size() == 1 && is_a_name(changed.front())));
}

}  // namespace

std::int64_t step_in_round_numbers(const ReadTable& earlier, const ReadTable& later) {
    if (earlier.reading.tables.empty() || later.reading.tables.empty() || !later.layout.has(Column::round))
        return 0;
    const SheetTable& last = earlier.reading.tables.back();
    const SheetTable& first = later.reading.tables.front();
    const std::set<int> before = round_numbers(last, last.rows.back());
    const std::set<int> after = round_numbers(first, first.rows.front());
    if (before.empty() || after.empty() || *after.begin() > limits::max_rounds) return 0;
    return std::max<std::int64_t>(0, std::int64_t{*after.begin()} - *before.rbegin());
}

std::optional<ReadTable> read_next_page(const ReadTable& earlier, const std::vector<PlacedCell>& names,
                                        const SheetGrid& grid, CellPool& pool) {
    if (earlier.layout.each != EntryKind::round || !earlier.layout.has(Column::round)) return std::nullopt;
    const auto first_lines =
        std::span(grid.lines).first(std::min<std::size_t>(grid.lines.size(), lines_searched));
    const auto line = std::ranges::find_if(
        first_lines, [&](const SheetLine& each) { return has_same_headings(each, names, earlier.layout); });
    if (line == first_lines.end()) return std::nullopt;
    TableLayout layout = earlier.layout.moved(line->index - earlier.layout.names_line());
    layout.marks.clear();
    ReadTable page{layout, read_table(grid, layout, pool, {})};
    return step_in_round_numbers(earlier, page) > 0 ? std::optional(std::move(page)) : std::nullopt;
}

}  // namespace ohhell
