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

/// A caption such as "Second half" is left out.
std::vector<SheetLine> headings_between(const SheetGrid& grid, int first, int end) {
    std::vector<SheetLine> lines;
    for (const SheetLine& line : grid.from(first)) {
        if (line.index >= end) break;
        if (line.cells.size() > 1) lines.push_back(line);
    }
    return lines;
}

/// Null if no line has several figures. A title may have one.
const SheetLine* first_line_of_figures(const SheetGrid& grid) {
    const auto found =
        std::ranges::find_if(grid.lines, [](const SheetLine& line) { return figures_in(line.cells) > 1; });
    return found != grid.lines.end() ? &*found : nullptr;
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
    const bool run_alike = (before.front() <= before.back() && after.front() <= after.back()) ||
                           (before.front() >= before.back() && after.front() >= after.back());
    const int last_before = std::ranges::max(before);
    const int first_after = std::ranges::min(after);
    const bool go_on = run_alike && last_before < first_after && first_after <= limits::max_rounds;
    return go_on ? std::int64_t{first_after} - last_before : 0;
}

std::vector<SheetLine> headings_of_page(const SheetGrid& grid, const TableLayout& layout) {
    if (layout.each != EntryKind::round || !layout.has(Column::round) || !layout.has(Column::player))
        return {};
    return headings_between(grid, layout.names_line(), layout.first_line);
}

std::optional<ReadTable> read_next_page(const ReadTable& earlier, const std::vector<SheetLine>& headings,
                                        const SheetGrid& grid, CellPool& pool) {
    const SheetLine* first_round = first_line_of_figures(grid);
    if (headings.empty() || first_round == nullptr) return std::nullopt;
    const std::vector<SheetLine> all_above = headings_between(grid, 0, first_round->index);
    const auto above = std::span(all_above).last(std::min(all_above.size(), headings.size()));
    const auto are_same = [&](const SheetLine& line, const SheetLine& before) {
        return has_same_headings(line, before, earlier.layout);
    };
    if (!std::ranges::equal(above, headings, are_same)) return std::nullopt;

    TableLayout layout = earlier.layout.moved(above.front().index - earlier.layout.names_line());
    layout.start_at(first_round->index);
    layout.marks.clear();
    ReadTable page{layout, read_table(grid, layout, pool, {})};
    const bool was_not_played =
        page.reading.tables.empty() &&
        std::ranges::any_of(page.reading.report.notes, &SheetNote::is_any_of<sheet_note::UnplayedSkipped>);
    return was_not_played || step_in_round_numbers(earlier, page) > 0 ? std::optional(std::move(page))
                                                                      : std::nullopt;
}

bool may_be_a_bare_page(const ReadTable& earlier, const SheetGrid& grid) {
    const TableLayout& layout = earlier.layout;
    const SheetLine* line = first_line_of_figures(grid);
    if (line == nullptr || layout.each != EntryKind::round) return false;
    const auto has_headings = [](const SheetLine& above) {
        const auto labels_cards = [](PlacedCell each) {
            return each.cell->label() && each.cell->label()->counts == Column::cards;
        };
        return words_in(above.cells) > 1 || std::ranges::count_if(above.cells, labels_cards) > 1;
    };
    // A list of the cards that were held has only the rounds' numbers for figures.
    const auto has_figures = [](const SheetLine& each) { return figures_in(each.cells) > 1; };
    const std::span<const SheetLine> rounds = grid.from(line->index);
    if (std::ranges::any_of(headings_between(grid, 0, line->index), has_headings) ||
        2 * std::ranges::count_if(rounds, has_figures) <= std::ssize(rounds))
        return false;
    const auto is_a_figure_in_its_place = [&](PlacedCell each) {
        return each.cell->is_figure() && std::ranges::any_of(layout.cells, [&](const auto& role) {
                   return std::ranges::count(role.second, each.place, &Spot::place) > 0;
               });
    };
    return 2 * std::ranges::count_if(line->cells, is_a_figure_in_its_place) > figures_in(line->cells);
}

}  // namespace ohhell
