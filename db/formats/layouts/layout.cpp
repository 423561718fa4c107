#include "db/formats/layouts/layout.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/text.hpp"

#include "db/formats/layouts/joined_headings.hpp"

namespace ohhell {
namespace {

/// How far each player's cells are from the previous player's, if that is always the same.
std::optional<int> even_spacing(const TableLayout& layout) {
    const std::vector<Spot>& names = layout.spots(Column::player);
    if (names.size() < 2) return std::nullopt;
    const int spacing = names[1].place - names[0].place;
    for (const auto& [role, spots] : layout.cells) {
        for (std::size_t i = 1; i < spots.size(); ++i) {
            if (spots[i] != Spot{spots[i - 1].line, spots[i - 1].place + spacing}) return std::nullopt;
        }
    }
    return spacing > 0 ? std::optional(spacing) : std::nullopt;
}

bool names_a_player(const Cell& cell, const TableLayout& layout) {
    const auto is_same = [&](const std::string& heading) { return text::fold(heading) == cell.key; };
    return cell.is_word() && std::ranges::none_of(layout.not_players, is_same);
}

bool uses_place(const TableLayout& layout, int place) {
    return std::ranges::any_of(layout.cells, [place](const auto& role) {
        return std::ranges::count(role.second, place, &Spot::place) > 0;
    });
}

bool is_another_player(const Cell& cell, const TableLayout& layout) {
    return names_a_player(cell, layout) && !cell.says_sum() && !cell.says_aside() &&
           (!cell.heading() || cell.heading()->rank != 0);
}

void fit_players(const SheetGrid& grid, TableLayout& layout) {
    const auto spacing = even_spacing(layout);
    for (std::size_t seat = layout.players(); seat-- > 0;) {
        const Cell& name = grid.at(layout.spots(Column::player)[seat]);
        if (name.empty() || (name.is_word() && !names_a_player(name, layout))) layout.remove_player(seat);
    }
    while (spacing && layout.players() > 0) {
        Spot next = layout.spots(Column::player).back();
        next.place += *spacing;
        if (next.place > layout.within.last || uses_place(layout, next.place) ||
            !is_another_player(grid.at(next), layout))
            break;
        layout.add_player(next);
    }
}

/// Where the names come again for each kind of figure, more or fewer players move every later figure.
bool has_figures_under_another_name(const SheetGrid& grid, const TableLayout& layout) {
    const SheetLine& line = grid.line(layout.names_line());
    const std::vector<Spot>& names = layout.spots(Column::player);
    const auto comes_again = [&](const Cell& word) {
        return std::ranges::count_if(line.cells,
                                     [&](PlacedCell each) { return each.cell->key == word.key; }) > 1;
    };
    for (const auto& [role, spots] : layout.cells) {
        if (!is_per_player(role) || spots.size() != names.size()) continue;
        for (std::size_t seat = 0; seat < spots.size(); ++seat) {
            const Cell& above = line.at(spots[seat].place);
            const bool is_everybodys_heading =
                above.key == line.at(spots[(seat + 1) % spots.size()].place).key;
            if (above.is_word() && !above.heading() && !is_everybodys_heading && comes_again(above) &&
                above.key != grid.at(names[seat]).key)
                return true;
        }
    }
    return false;
}

/// Whether the table was made to end where its first name comes again, and in this sheet a new name stands
/// there.
bool cuts_off_a_player(const SheetGrid& grid, const TableLayout& layout) {
    const std::vector<Spot>& names = layout.spots(Column::player);
    if (names.back().place != layout.within.last) return false;
    const SheetLine& line = grid.line(layout.names_line());
    const auto is_past_the_end = [&](const Cell& word) {
        return std::ranges::any_of(line.cells, [&](PlacedCell each) {
            return each.place > layout.within.last + 1 && each.cell->key == word.key;
        });
    };
    const Cell& next = line.at(layout.within.last + 1);
    const auto is_next = [&](PlacedCell each) { return each.cell->key == next.key; };
    return is_another_player(next, layout) && std::ranges::none_of(line.within(layout.within), is_next) &&
           is_past_the_end(next) && is_past_the_end(grid.at(names.front()));
}

}  // namespace

std::optional<Column> TableLayout::score_role() const {
    for (const Column role : {Column::total, Column::points, Column::score}) {
        if (has(role)) return role;
    }
    return std::nullopt;
}

const std::vector<Spot>& TableLayout::spots(Column role) const {
    static const std::vector<Spot> none;
    const auto found = cells.find(role);
    return found == cells.end() ? none : found->second;
}

int TableLayout::top_line() const {
    int top = first_line - (each == EntryKind::hand ? 1 : 0);
    for (const Spot spot : spots(Column::player)) top = std::min(top, spot.line);
    return top;
}

bool TableLayout::overlaps(const TableLayout& other) const {
    return rounds == other.rounds && within.first <= other.within.last && other.within.first <= within.last;
}

bool TableLayout::reads(Spot spot) const {
    return std::ranges::any_of(cells, [spot](const auto& given) {
        const auto& [role, own] = given;
        if (role == Column::player) return false;
        return is_per_player(role) ? std::ranges::count(own, spot) > 0 : own.front().place == spot.place;
    });
}

std::optional<std::size_t> TableLayout::part_of(Column role) const {
    const auto* const found = std::ranges::find(in_one_cell, role);
    if (found == in_one_cell.end()) return std::nullopt;
    return static_cast<std::size_t>(found - in_one_cell.begin());
}

const Cell& TableLayout::figure_in(const Cell& cell, Column role) const {
    return (in_one_cell.back() ? cell : cell.as_pair()).part(part_of(role));
}

TableLayout TableLayout::moved(int lines) const {
    TableLayout further = *this;
    further.first_line += lines;
    for (auto& [role, spots] : further.cells) {
        for (Spot& spot : spots) spot.line += lines;
    }
    return further;
}

void TableLayout::start_at(int line) {
    const std::vector<Spot> names = spots(Column::player);
    *this = moved(line - first_line);
    if (each != EntryKind::hand && !names.empty()) cells[Column::player] = names;
}

void TableLayout::change_role(Column from, std::optional<Column> to) {
    if (from == to || !has(from)) return;
    if (to) {
        change_role(*to, std::nullopt);
        cells[*to] = cells[from];
    }
    cells.erase(from);
    if (const auto part = part_of(from)) in_one_cell.at(*part) = to;
}

void TableLayout::remove_player(std::size_t seat) {
    for (auto& [role, spots] : cells) {
        if ((role == Column::player || is_per_player(role)) && seat < spots.size())
            spots.erase(spots.begin() + static_cast<std::ptrdiff_t>(seat));
    }
    std::erase_if(cells, [](const auto& role) { return role.second.empty(); });
}

void TableLayout::add_player(Spot name) {
    const std::vector<Spot> names = spots(Column::player);
    const auto distance = [&](Spot other) { return std::abs(other.place - name.place); };
    const auto nearest =
        static_cast<std::size_t>(std::ranges::min_element(names, {}, distance) - names.begin());
    const auto seat = std::ranges::count_if(names, [&](Spot other) { return other.place < name.place; });
    for (auto& [role, spots] : cells) {
        if (!is_per_player(role) || spots.size() != names.size()) continue;
        const Spot like = spots.at(nearest);
        spots.insert(spots.begin() + seat,
                     {like.line, std::max(0, like.place + name.place - names[nearest].place)});
    }
    std::vector<Spot>& all = cells[Column::player];
    all.insert(all.begin() + seat, name);
}

Layout Layout::for_other_files() const {
    Layout general = *this;
    for (TableLayout& table : general.tables) table.marks.clear();
    return general;
}

std::optional<TableLayout> fitted_to(const SheetGrid& grid, TableLayout layout) {
    if (layout.each != EntryKind::hand) fit_players(grid, layout);
    const std::vector<Spot>& names = layout.spots(Column::player);
    const auto is_name = [&](Spot spot) { return grid.at(spot).is_word() || grid.at(spot).is_error(); };
    const auto has_name = [&](const SheetLine& line) { return line.at(names.front().place).is_word(); };
    if (layout.each == EntryKind::hand
            ? names.empty() || std::ranges::none_of(grid.from(layout.first_line), has_name)
            : names.size() < 2 || !std::ranges::all_of(names, is_name) ||
                  has_figures_under_another_name(grid, layout) || cuts_off_a_player(grid, layout))
        return std::nullopt;

    int figures = 0;
    int words = 0;
    for (const auto& [role, spots] : layout.cells) {
        for (const Spot spot : is_per_player(role) ? spots : std::vector<Spot>()) {
            const Cell& cell = grid.at(spot);
            figures += cell.is_figure() ? 1 : 0;
            words += cell.is_word() && !cell.is_absence() ? 1 : 0;
        }
    }
    return figures >= words ? std::optional(std::move(layout)) : std::nullopt;
}

std::vector<std::string> names_in(const SheetGrid& grid, const TableLayout& layout) {
    std::vector<std::string> cells;
    for (const Spot spot : layout.spots(Column::player))
        cells.emplace_back(layout.names_in_headings ? grid.at(spot).text : grid.at(spot).raw);
    return layout.names_in_headings ? names_within(cells) : cells;
}

}  // namespace ohhell
