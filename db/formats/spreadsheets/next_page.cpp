#include "db/formats/spreadsheets/next_page.hpp"

#include <algorithm>

#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Those of the game that has this row, in the order of the sheet.
std::vector<int> round_numbers(const SheetTable& table, const SheetRow& of_game) {
    std::vector<int> numbers;
    for (const SheetRow& row : table.rows) {
        if (const auto number = row[Column::round].number; number && row.is_of_same_game(of_game))
            numbers.push_back(*number);
    }
    return numbers;
}

/// One name may be misspelt.
bool has_same_headings(const SheetLine& line, const SheetLine& earlier, const TableLayout& layout) {
    std::vector<PlacedCell> changed;
    std::ranges::copy_if(earlier.cells, std::back_inserter(changed),
                         [&](PlacedCell each) { return line.at(each.place).key != each.cell->key; });
    const auto is_a_name = [&](PlacedCell each) {
        return std::ranges::count(layout.spots(Column::player), Spot{earlier.index, each.place}) > 0;
    };
    return line.cells.size() == earlier.cells.size() &&
           (changed.empty() || (changed.size() == 1 && is_a_name(changed.front())));
}

}  // namespace

std::int64_t step_in_round_numbers(const ReadTable& earlier, const ReadTable& later) {
    if (earlier.reading.tables.empty() || later.reading.tables.empty() || !later.layout.has(Column::round))
        return 0;
    const SheetTable& last = earlier.reading.tables.back();
    const SheetTable& first = later.reading.tables.front();
    const std::vector<int> before = round_numbers(last, last.rows.back());
    const std::vector<int> after = round_numbers(first, first.rows.front());
    if (before.empty() || after.empty()) return 0;
    const bool go_up = before.front() <= before.back() && before.back() < after.front() &&
                       after.front() <= std::min(after.back(), limits::max_rounds);
    return go_up ? std::int64_t{after.front()} - before.back() : 0;
}

std::vector<SheetLine> headings_of_page(const SheetGrid& grid, const TableLayout& layout) {
    if (layout.each != EntryKind::round || !layout.has(Column::round) || !layout.has(Column::player))
        return {};
    std::vector<SheetLine> lines;
    for (const SheetLine& line : grid.from(layout.names_line())) {
        if (line.index >= layout.first_line) break;
        lines.push_back(line);
    }
    return lines;
}

std::optional<ReadTable> read_next_page(const ReadTable& earlier, const std::vector<SheetLine>& headings,
                                        const SheetGrid& grid, CellPool& pool) {
    const auto first_round =
        std::ranges::find_if(grid.lines, [](const SheetLine& line) { return figures_in(line.cells) > 1; });
    if (headings.empty() || first_round == grid.lines.end() ||
        first_round - grid.lines.begin() < std::ssize(headings))
        return std::nullopt;
    const std::span<const SheetLine> above(first_round - std::ssize(headings), first_round);
    const auto are_same = [&](const SheetLine& line, const SheetLine& before) {
        return has_same_headings(line, before, earlier.layout);
    };
    if (!std::ranges::equal(above, headings, are_same)) return std::nullopt;

    TableLayout layout = earlier.layout.moved(above.front().index - earlier.layout.names_line());
    layout.start_at(first_round->index);
    layout.marks.clear();
    ReadTable page{layout, read_table(grid, layout, pool, {})};
    return step_in_round_numbers(earlier, page) > 0 ? std::optional(std::move(page)) : std::nullopt;
}

}  // namespace ohhell
