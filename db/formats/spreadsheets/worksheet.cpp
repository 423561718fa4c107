#include "db/formats/spreadsheets/worksheet.hpp"

#include <algorithm>
#include <ranges>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "db/formats/spreadsheets/lists_of_scores.hpp"
#include "db/formats/spreadsheets/next_page.hpp"
#include "db/formats/spreadsheets/told_tables.hpp"
#include "db/formats/spreadsheets/worksheet_parts.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// The table that the next worksheet may go on from, or null.
const ReadTable* last_table_of(const Worksheet& sheet) {
    const auto last =
        std::ranges::find(std::views::reverse(sheet.tables), false, &ReadTable::lists_years_around_game);
    return last != sheet.tables.rend() ? &*last : nullptr;
}

/// If the worksheet begins with the next page of `earlier`, that reading replaces any other of its cells. A
/// page with no headings is reported.
void read_as_next_page(Worksheet& sheet, const ReadTable& earlier,
                       const std::vector<SheetLine>& earlier_headings, BothWays& grids, CellPool& pool) {
    if (earlier_headings.empty() && !sheet.tables.empty()) return;
    const SheetGrid& grid = grids[earlier.layout.rounds];
    auto page = read_next_page(earlier, earlier_headings, grid, pool);
    if (!page && sheet.tables.empty() && may_be_a_bare_page(earlier, grid)) {
        sheet.report.problem({0, sheet_note::PageWithoutHeadings{}});
        sheet.why_empty.reset();
    }
    if (!page) return;
    std::erase_if(sheet.tables, [&](const ReadTable& other) {
        return other.layout.rounds != page->layout.rounds ||
               (other.layout.overlaps(page->layout) && other.layout.first_line < page->reading.end);
    });
    if (page->reading.tables.empty()) {
        // Its rounds were not played.
        for (const SheetNote& note : page->reading.report.notes) sheet.report.note(note);
        sheet.why_empty.reset();
    } else {
        sheet.tables.insert(sheet.tables.begin(), std::move(*page));
    }
}

/// Whether the line has all that a round of this table has, or a dated game.
bool looks_like_an_entry(const SheetLine& line, const TableLayout& table) {
    const bool has_dated_games = table.each == EntryKind::game && table.has(Column::date);
    if (has_dated_games && !line.at(table.spots(Column::date).front().place).is_date_or_year()) return false;
    return table.lines_per_entry == 1 &&
           (table.has(Column::round) || table.has(Column::cards) || has_dated_games) &&
           std::ranges::all_of(table.cells, [&](const auto& each) {
               const Column role = each.first;
               const auto has_figure = [&](Spot spot) {
                   const Cell& cell = line.at(spot.place);
                   return cell.is_figure() || (is_per_player(role) && cell.is_dash());
               };
               const bool is_needed = role == Column::round || role == Column::cards || role == Column::bid ||
                                      role == table.score_role();
               return !is_needed || std::ranges::all_of(each.second, has_figure);
           });
}

/// Whether the line stands above a table of hands, where its headings would be, and is like one of them.
bool is_a_hand_above(const SheetLine& line, const TableLayout& table) {
    return table.each == EntryKind::hand && line.index < table.first_line && looks_like_an_entry(line, table);
}

/// Whether the line has a figure for each player of this table, in each of their places.
bool has_figures_for_all(const SheetLine& line, const TableLayout& table) {
    const auto has_figure = [&](Spot spot) { return line.at(spot.place).is_figure(); };
    return table.each != EntryKind::hand && std::ranges::all_of(table.cells, [&](const auto& each) {
               return !is_per_player(each.first) || std::ranges::all_of(each.second, has_figure);
           });
}

bool may_be_of_another_game(const SheetLine& line, const TableLayout& table) {
    return figures_in(line.cells) > 2 || has_figures_for_all(line, table);
}

/// Reports a line between the names and the first round that has a score for just one player.
void report_head_start(ReadTable& table, const SheetGrid& grid) {
    const TableLayout& layout = table.layout;
    if (layout.each != EntryKind::round || !layout.score_role()) return;
    for (const SheetLine& line : grid.from(layout.names_line() + 1)) {
        if (line.index >= layout.first_line) break;
        const auto has_points = [&](Spot spot) { return line.at(spot.place).number.value_or(0) != 0; };
        if (figures_in(line.cells) == 1 &&
            std::ranges::any_of(layout.spots(layout.score_role().value()), has_points))
            table.reading.report.problem({line.number, sheet_note::UnclearLine{}});
    }
}

/// Reports a year that stands beside the names, over a list of the same players. It is another game.
void report_year_beside(ReadTable& table, const SheetGrid& grid) {
    const TableLayout& layout = table.layout;
    for (const auto& [cell, place] : grid.line(layout.names_line()).within(layout.within)) {
        const Spot first_in_list{layout.names_line() + 1, place - 1};
        const auto is_listed = [&](Spot name) {
            return std::ranges::any_of(std::views::iota(0, limits::max_players), [&](int below) {
                return grid.at(name).key == grid.at({first_in_list.line + below, first_in_list.place}).key;
            });
        };
        if (is_a_year(cell->number.value_or(0)) &&
            std::ranges::any_of(layout.spots(Column::player), is_listed))
            return table.reading.report.problem(
                {0, sheet_note::TwoReadings{sheet_note::TwoReadings::About::games_side_by_side,
                                            address_of(first_in_list, layout.rounds)}});
    }
}

/// `above` is the table above the line, or null.
bool is_worth_a_note(const SheetLine& line, const ReadTable* above) {
    const bool is_comment = !line.cells.empty() && line.cells.front().cell->is_comment();
    if (above == nullptr) return is_comment || figures_in(line.cells) > 1;
    // A table of hands reports the comments below it.
    return (is_comment && above->layout.each != EntryKind::hand) || figures_in(line.cells) > 0;
}

/// Reports the lines of figures that belong to no table.
void report_other_lines(Worksheet& sheet, const SheetGrid& grid, bool is_as_told) {
    sheet.report.lines_are_columns = grid.rounds == RoundsRun::across;
    // A line or two above the names may be the seats or the totals. More would be a game.
    constexpr int most_lines_above = 2;
    int lines_above = 0;
    for (const SheetLine& line : grid.lines) {
        const ReadTable* above = nullptr;
        bool is_read = false;
        for (const ReadTable& table : sheet.tables) {
            if (table.layout.rounds != grid.rounds) return;
            is_read = is_read || line.index == table.layout.top_line() ||
                      (line.index >= table.layout.first_line && line.index < table.reading.end);
            if (line.index >= table.reading.end) above = &table;
        }
        const bool is_a_hand = is_a_hand_above(line, sheet.tables.front().layout);
        if ((is_read && !is_a_hand) || !is_worth_a_note(line, above)) continue;
        const bool may_be_a_round = above != nullptr
                                        ? looks_like_an_entry(line, above->layout)
                                        : may_be_of_another_game(line, sheet.tables.front().layout) &&
                                              ++lines_above > most_lines_above;
        if ((may_be_a_round || is_a_hand) && !is_as_told) {
            sheet.report.problem({line.number, sheet_note::UnclearLine{}});
        } else {
            sheet.report.note({line.number, sheet_note::RowSkipped{}});
        }
    }
}

/// Whether the worksheet is called "Bids" or "Tricks", and what was taken for its scores could be those.
bool has_only_bids_or_tricks(const Worksheet& sheet) {
    const std::optional<Heading> name = read_heading(sheet.name);
    if (!name || (name->column != Column::bid && name->column != Column::tricks) || sheet.tables.empty())
        return false;
    const TableLayout& layout = sheet.tables.front().layout;
    const auto has_a_count = [role = layout.score_role()](const SheetRow& row) {
        return Range{0, largest_usual_count}.holds(row[role.value()].number.value_or(0));
    };
    return layout.has_rounds() && !layout.has(Column::bid) &&
           std::ranges::all_of(sheet.tables.front().reading.tables, [&](const SheetTable& hands) {
               return std::ranges::all_of(
                   hands.rows, [&](const SheetRow& row) { return row.is_sum() || has_a_count(row); });
           });
}

/// Two columns with the same heading leave it open which one counts.
void report_repeated_headings(ReadTable& table, const SheetGrid& grid) {
    const TableLayout& layout = table.layout;
    const SheetLine& headings = grid.line(layout.first_line - 1);
    for (const auto& [role, spots] : layout.cells) {
        const Cell& heading = headings.at(spots.front().place);
        const auto is_same = [&](PlacedCell each) {
            return each.cell->heading() && each.cell->key == heading.key;
        };
        if (std::ranges::count_if(headings.within(layout.within), is_same) > 1)
            table.reading.report.problem(
                {headings.number, sheet_note::RepeatedColumn{heading.heading().value().column}});
    }
}

/// A family keeps its games alike. If one worksheet seems to have points where the next has running totals,
/// the figures must leave no doubt.
void report_other_kind_of_score(ReadTable& table, const ReadTable& earlier) {
    const auto role = table.layout.score_role();
    const auto earlier_role = earlier.layout.score_role();
    if (!role || !earlier_role || role == earlier_role || role == Column::score ||
        earlier_role == Column::score)
        return;
    const bool is_alike = table.layout.each == earlier.layout.each && !table.layout.has_tricks() &&
                          table.layout.spots(*role).front() == earlier.layout.spots(*earlier_role).front();
    if (is_alike && !(table.is_sure_of_kind_of_score && earlier.is_sure_of_kind_of_score))
        table.reading.report.problem(
            {0, sheet_note::TwoReadings{sheet_note::TwoReadings::About::kind_of_score}});
}

/// The user's own layout stands against the figures, but one that was made for another sheet does not.
void report_contradiction(ReadTable& table, const SheetOptions& options) {
    const auto odd_line = line_of_odd_game(table.reading, table.layout);
    if (!odd_line) return;
    const SheetNote contradiction{*odd_line,
                                  sheet_note::LayoutContradicted{table.layout.score_role().value()}};
    if (options.layout_is_borrowed) {
        table.reading.report.problem(contradiction);
    } else {
        table.reading.report.note(contradiction);
    }
}

CaptionNumbers numbers_in_title(const TableLayout& table, const SheetGrid& grid) {
    std::span<const PlacedCell> above = grid.line(table.top_line() - 1).within(table.within);
    if (above.empty()) above = grid.line(table.top_line() - 2).within(table.within);
    return table.each == EntryKind::hand && above.size() == 1 ? numbers_in_caption(*above.front().cell)
                                                              : CaptionNumbers{};
}

void read_tables(Worksheet& sheet, const SheetGrid& grid, CellPool& pool, const SheetOptions& options,
                 const Worksheet* before) {
    BothWays grids(grid);
    if (options.layout) {
        read_as_told(sheet, grids, *options.layout, pool);
    } else {
        sheet.side_table = as_side_table(grid, sheet.name);
        sheet.tables = recognise_tables(grid, pool, options.scores, options.rounds);
        if (sheet.tables.empty()) sheet.why_empty = why_no_table(grid);
        settle_list_of_scores(sheet, grids, pool, options.scores);
        if (const ReadTable* earlier = before != nullptr ? last_table_of(*before) : nullptr) {
            read_as_next_page(sheet, *earlier, before->last_headings, grids, pool);
            if (!sheet.tables.empty()) report_other_kind_of_score(sheet.tables.front(), *earlier);
        }
        if (has_only_bids_or_tricks(sheet)) {
            sheet.tables.clear();
            sheet.why_empty = {0, sheet_note::NoPointsOrTricks{}};
        }
    }
    for (ReadTable& table : sheet.tables) {
        table.layout.worksheet = sheet.name;
        table.caption = numbers_in_title(table.layout, grids[table.layout.rounds]);
        if (options.layout) {
            report_contradiction(table, options);
        } else if (table.layout.each == EntryKind::hand) {
            report_repeated_headings(table, grids[table.layout.rounds]);
        } else {
            report_head_start(table, grids[table.layout.rounds]);
            report_year_beside(table, grids[table.layout.rounds]);
        }
    }
    if (!sheet.tables.empty()) {
        sheet.why_empty.reset();
        const TableLayout& last = sheet.tables.back().layout;
        sheet.last_headings = headings_of_page(grids[last.rounds], last);
        report_other_lines(sheet, grids[sheet.tables.front().layout.rounds], options.layout.has_value());
    }
}

void read_parts(Worksheet& sheet, const std::vector<WorksheetPart>& parts, CellPool& pool,
                const Worksheet* before) {
    read_tables(sheet, parts.front().grid, pool, parts.front().options, before);
    const std::optional<Layout>& told = parts.front().options.layout;
    // The user's layout may ask for the years alone.
    const bool lacks_its_game = sheet.why_empty && (!told || !told->tables.empty());
    for (const WorksheetPart& part : parts | std::views::drop(1)) {
        Worksheet years{sheet.name};
        read_tables(years, part.grid, pool, part.options, nullptr);
        if (years.why_empty) years.report.problem(*years.why_empty);
        sheet.report.take(std::move(years.report));
        for (ReadTable& table : years.tables)
            sheet.tables.emplace_back(std::move(table)).lists_years_around_game = true;
    }
    if (lacks_its_game && !sheet.tables.empty()) sheet.report.problem(sheet.why_empty.value());
    if (!sheet.tables.empty()) sheet.why_empty.reset();
}

WorksheetView view_of(const Worksheet& sheet, const SheetGrid& grid) {
    constexpr std::size_t longest_text = 120;
    WorksheetView view{sheet.name};
    for (const SheetLine& row : grid.lines) {
        view.is_cut_short = view.is_cut_short || row.index >= WorksheetView::most_rows ||
                            row.cells.back().place >= WorksheetView::most_columns;
        if (row.index >= WorksheetView::most_rows) break;
        for (const auto& [cell, place] : row.within({0, WorksheetView::most_columns - 1}))
            view.cells[{row.index, place}] = {text::shortened(cell->text, longest_text), cell->is_figure(),
                                              !cell->parts.empty()};
    }
    for (const ReadTable& table : sheet.tables) view.tables.push_back({table.layout, table.reading.map});
    return view;
}

}  // namespace

void change_kind_of_score(Worksheet& sheet, TableLayout& layout, Column kind) {
    const Column role = layout.score_role().value();
    for (WorksheetView::Table& shown :
         sheet.view ? std::span(sheet.view->tables) : std::span<WorksheetView::Table>()) {
        if (shown.layout != layout) continue;
        shown.layout.change_role(role, kind);
        for (auto& [spot, use] : shown.map.uses) std::ranges::replace(use.roles, role, kind);
    }
    layout.change_role(role, kind);
}

Worksheet read_worksheet(const std::string& name, const GridBuilder& cells, CellPool& pool,
                         const SheetOptions& options, const Worksheet* before) {
    Worksheet sheet{name};
    if (cells.past_limit) {
        sheet.report.problem(*cells.past_limit);
        return sheet;
    }
    sheet_note::HiddenColumns hidden;
    for (const int column : cells.grid.hidden_places) hidden.letters.push_back(column_letters(column));
    if (!hidden.letters.empty()) sheet.report.note({0, hidden});
    if (cells.column_out_of_reach)
        sheet.report.note(
            {0, sheet_note::ColumnSkipped{"", column_letters(static_cast<int>(std::min<std::size_t>(
                                                  *cells.column_out_of_reach, 1U << 20))) +
                                                  '1'}});

    const std::vector<WorksheetPart> parts = parts_of(sheet, cells.grid, options);
    if (parts.empty()) {
        read_tables(sheet, cells.grid, pool, options, before);
    } else {
        read_parts(sheet, parts, pool, before);
    }
    if (options.keeps_cells) sheet.view = view_of(sheet, cells.grid);
    return sheet;
}

}  // namespace ohhell
