#include "db/formats/spreadsheets/worksheet_parts.hpp"

#include <algorithm>

#include "db/formats/recognition/surroundings.hpp"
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

bool stands_in(const TableLayout& table, const SideArea& area) {
    const auto is_in_area = [&](Spot spot) { return area.holds(spot.turned(table.rounds)); };
    return std::ranges::all_of(
        table.cells, [&](const auto& each) { return std::ranges::all_of(each.second, is_in_area); });
}

/// Takes the tables that read from the area out of `told`.
std::vector<TableLayout> take_tables_in(const SideArea& area, std::vector<TableLayout>& told) {
    const auto in_area = std::ranges::stable_partition(
        told, [&](const TableLayout& table) { return !reads_from(table, area); });
    std::vector<TableLayout> taken(in_area.begin(), in_area.end());
    told.erase(in_area.begin(), in_area.end());
    return taken;
}

SheetOptions with_tables(SheetOptions options, std::vector<TableLayout> tables) {
    if (options.layout) options.layout->tables = std::move(tables);
    return options;
}

}  // namespace

std::vector<WorksheetPart> parts_of(Worksheet& sheet, const SheetGrid& grid, const SheetOptions& options) {
    std::vector<SideArea> areas = areas_around_game(grid);
    std::vector<TableLayout> told =
        options.layout ? tables_for(sheet.name, *options.layout) : std::vector<TableLayout>();
    // A table that only begins in an area needs the cells around it too.
    std::erase_if(areas, [&](const SideArea& area) {
        return std::ranges::any_of(told, [&](const TableLayout& table) {
            return reads_from(table, area) &&
                   (area.kind == SideArea::Kind::side_table || !stands_in(table, area));
        });
    });
    if (areas.empty()) return {};

    std::vector<WorksheetPart> parts(1);
    for (const SideArea& area : areas) {
        std::vector<TableLayout> own = take_tables_in(area, told);
        const std::string address = address_of(area.first_cell, grid.rounds);
        if (area.kind == SideArea::Kind::side_table) {
            sheet.report.note({0, sheet_note::SideTableSkipped{address}});
        } else if (options.layout && own.empty()) {
            sheet.report.note({0, sheet_note::ColumnSkipped{"", address}});
        } else {
            WorksheetPart& years = parts.emplace_back(
                WorksheetPart{only_area(grid, area), with_tables(options, std::move(own))});
            // What the user has said about the game's scores and rounds does not hold for the years.
            years.options.scores = ScoresAre::unknown;
            years.options.rounds.reset();
        }
    }
    parts.front() = {without_areas(grid, areas), with_tables(options, std::move(told))};
    return parts;
}

}  // namespace ohhell
