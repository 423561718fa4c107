#include "db/formats/layouts/table_reading.hpp"

#include <algorithm>

#include "db/formats/layouts/hand_lines.hpp"
#include "db/formats/layouts/round_lines.hpp"

namespace ohhell {

std::optional<SheetNoteKind> flaw_in(const TableLayout& layout) {
    std::vector<Column> missing;
    if (!layout.has(Column::player)) missing.push_back(Column::player);
    if (layout.has(Column::tricks) && !layout.has(Column::bid) && !layout.score_role())
        missing.push_back(Column::bid);
    if (!missing.empty()) return sheet_note::RolesMissing{missing};
    if (!layout.has_tricks() && !layout.score_role()) return sheet_note::NoPointsOrTricks{};

    const std::size_t players = layout.each == EntryKind::hand ? 1 : layout.players();
    for (const auto& [role, spots] : layout.cells) {
        const std::size_t wanted = is_per_player(role) || role == Column::player ? players : 1;
        if (spots.size() != wanted)
            return sheet_note::UnevenRole{role, count_of(spots), static_cast<int>(wanted)};
        const int lines = layout.each == EntryKind::hand ? 1 : layout.lines_per_entry;
        const auto is_outside = [&](Spot spot) {
            return spot.line < layout.first_line || spot.line >= layout.first_line + lines;
        };
        const auto outside = std::ranges::find_if(spots, is_outside);
        if (outside != spots.end() && (role != Column::player || layout.each == EntryKind::hand))
            return sheet_note::OutsideFirstRound{address_of(*outside, layout.rounds)};
    }
    return std::nullopt;
}

void TableMap::add_line(int line, const TableLayout& layout, int like, int moved_by) {
    if (line >= most_lines) return;
    layout_lines[line] = like - moved_by;
    for (const auto& [role, spots] : layout.cells) {
        for (const Spot spot : spots) {
            if (spot.line == like) uses[{line, spot.place}].roles.push_back(role);
        }
    }
}

void TableMap::add_game_start(int line) {
    if (line < most_lines) game_starts.insert(line);
}

TableReading read_table(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines) {
    TableReading reading{.end = layout.first_line + layout.lines_per_entry};
    reading.report.lines_are_columns = layout.rounds == RoundsRun::across;
    if (const auto flaw = flaw_in(layout)) {
        reading.report.problem({0, *flaw});
        for (const auto& [role, spots] : layout.cells) {
            for (const Spot spot : spots) reading.map.uses[spot].roles.push_back(role);
        }
        reading.end = lines.end;
        return reading;
    }
    if (layout.each == EntryKind::hand) {
        read_hand_lines(grid, layout, pool, lines, reading);
    } else {
        read_round_lines(grid, layout, pool, lines, reading);
    }
    std::erase_if(reading.tables, [](const SheetTable& table) { return table.rows.empty(); });
    if (reading.tables.empty() && reading.report.problem_count == 0)
        reading.report.problem({grid.line(layout.first_line - 1).number, sheet_note::NoRows{}});
    return reading;
}

int figures_in(std::span<const PlacedCell> cells) {
    return static_cast<int>(std::ranges::count_if(
        cells, &Cell::is_figure, [](const PlacedCell& each) -> const Cell& { return *each.cell; }));
}

int words_in(std::span<const PlacedCell> cells) {
    return static_cast<int>(std::ranges::count_if(
        cells, [](const PlacedCell& each) { return each.cell->is_word() && !each.cell->is_absence(); }));
}

}  // namespace ohhell
