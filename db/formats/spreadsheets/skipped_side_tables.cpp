#include "db/formats/spreadsheets/skipped_side_tables.hpp"

#include <algorithm>

#include "db/formats/spreadsheets/told_tables.hpp"

namespace ohhell {
namespace {

bool reads_from(const TableLayout& table, const SideArea& area) {
    const auto is_in_area = [&](Spot spot) { return area.holds(spot.turned(table.rounds)); };
    const int place_of_names = table.has(Column::player) ? table.spots(Column::player).front().place : 0;
    return std::ranges::any_of(
               table.cells, [&](const auto& each) { return std::ranges::any_of(each.second, is_in_area); }) ||
           std::ranges::any_of(table.marks,
                               [&](const auto& mark) { return is_in_area({mark.first, place_of_names}); });
}

/// The keys of all who played a game of several rounds.
std::set<std::string> players_of_rounds(const Worksheet& worksheet) {
    std::set<std::string> players;
    for (const ReadTable& table : worksheet.tables) {
        for (const SheetTable& hands : table.reading.tables) {
            for (const SheetRow& hand : hands.rows) {
                if (hand[Column::round].number > 2) players.insert(hand[Column::player].key);
            }
        }
    }
    return players;
}

/// With a number or a date in its name, a worksheet of scores may be a round or a game.
bool may_be_played(const Worksheet& worksheet, const SideTable& table) {
    return table.has_figures_of_a_game && worksheet.name.find_first_of("0123456789") != std::string::npos;
}

}  // namespace

std::optional<SheetGrid> skip_side_tables(Worksheet& sheet, const SheetGrid& grid,
                                          const SheetOptions& options) {
    std::vector<SideArea> areas = side_tables_in(grid);
    if (options.layout) {
        const std::vector<TableLayout> told = tables_for(sheet.name, *options.layout);
        std::erase_if(areas, [&](const SideArea& area) {
            return std::ranges::any_of(told,
                                       [&](const TableLayout& table) { return reads_from(table, area); });
        });
    }
    if (areas.empty()) return std::nullopt;
    for (const SideArea& area : areas)
        sheet.report.note({0, sheet_note::SideTableSkipped{address_of(area.first_cell, grid.rounds)}});
    return without(grid, areas);
}

void skip_side_worksheets(std::deque<Worksheet>& worksheets) {
    if (std::ranges::none_of(worksheets, [](const Worksheet& each) { return each.side_table.has_value(); }))
        return;
    std::set<std::string> players;
    for (const Worksheet& worksheet : worksheets) {
        if (!worksheet.side_table) players.merge(players_of_rounds(worksheet));
    }
    for (Worksheet& worksheet : worksheets) {
        const std::optional<SideTable>& table = worksheet.side_table;
        if (!table || players.empty() || !table->is_about(players) || may_be_played(worksheet, *table))
            continue;
        worksheet.tables.clear();
        worksheet.why_empty.reset();
        worksheet.report = {};
        worksheet.report.note({0, sheet_note::WorksheetSkipped{}});
    }
}

}  // namespace ohhell
