#include "db/formats/spreadsheets/told_tables.hpp"

#include <algorithm>

#include "db/formats/layouts/running_totals.hpp"

namespace ohhell {
namespace {

bool has_figures_in(const SheetGrid& grid, const TableLayout& table) {
    return std::ranges::any_of(grid.from(table.first_line), [&](const SheetLine& line) {
        return figures_in(line.within(table.within)) > 0;
    });
}

}  // namespace

std::vector<TableLayout> tables_for(const std::string& worksheet, const Layout& layout) {
    const bool is_named = std::ranges::count(layout.tables, worksheet, &TableLayout::worksheet) > 0;
    std::vector<TableLayout> tables = layout.tables;
    std::erase_if(tables, [&](const TableLayout& table) {
        return table.worksheet != (is_named ? worksheet : layout.tables.front().worksheet);
    });
    std::ranges::stable_sort(tables, {}, &TableLayout::first_line);
    return tables;
}

void read_as_told(Worksheet& sheet, BothWays& grids, const Layout& layout, CellPool& pool) {
    sheet.why_empty = {0, sheet_note::NoGames{}};
    if (std::ranges::count(layout.skipped_worksheets, sheet.name) > 0 || layout.tables.empty()) return;
    const std::vector<TableLayout> tables = tables_for(sheet.name, layout);
    std::optional<SheetNote> misfit;
    for (auto table = tables.begin(); table != tables.end(); ++table) {
        const SheetGrid& grid = grids[table->rounds];
        // A layout that is being put together is kept as it is, so that the reader can say what it lacks.
        const bool is_unfinished =
            table->each != EntryKind::hand ? table->players() < 2 : table->players() < 1;
        std::optional<TableLayout> fitted = is_unfinished ? *table : fitted_to(grid, *table);
        if (!fitted) {
            sheet.why_empty = {0, sheet_note::LayoutDoesNotFit{
                                      address_of(table->spots(Column::player).front(), table->rounds)}};
            if (table->within != PlaceRange{} && has_figures_in(grid, *table)) misfit = sheet.why_empty;
            continue;
        }
        LineRange lines;
        for (const ReadTable& earlier : sheet.tables) {
            if (earlier.layout.overlaps(*table)) lines.first = earlier.reading.end;
        }
        const auto next = std::find_if(table + 1, tables.end(),
                                       [&](const TableLayout& later) { return later.overlaps(*table); });
        if (next != tables.end() && fitted_to(grid, *next)) lines.end = next->top_line();
        if (numbers_are_hand_sizes(grid, *fitted, lines.end))
            fitted->change_role(Column::round, Column::cards);
        sheet.tables.push_back({*fitted, read_table(grid, *fitted, pool, lines)});
    }
    // Its figures share their lines with the other tables, so nothing else would show that they are left out.
    if (misfit && !sheet.tables.empty()) sheet.report.problem(*misfit);
}

}  // namespace ohhell
