#include "db/formats/layouts/sheet_grid.hpp"

#include <map>

namespace ohhell {

std::string column_letters(int column) {
    constexpr int letters = 26;
    std::string name;
    for (; column >= 0; column = column / letters - 1)
        name.insert(name.begin(), static_cast<char>('A' + column % letters));
    return name;
}

std::string address_of(Spot spot, RoundsRun rounds) {
    const auto [row, column] = spot.turned(rounds);
    return column_letters(column) + std::to_string(row + 1);
}

std::optional<Spot> row_and_column(const std::string& address) {
    constexpr std::size_t most_letters = 3;
    constexpr std::size_t most_digits = 8;
    const std::size_t letters = std::min(address.find_first_of("123456789"), address.size());
    if (letters > most_letters || address.size() - letters > most_digits) return std::nullopt;
    Spot spot;
    for (const char letter : address.substr(0, letters)) {
        const int small = letter | ' ';
        if (small < 'a' || small > 'z') return std::nullopt;
        spot.place = spot.place * 26 + (small - 'a' + 1);
    }
    for (const char digit : address.substr(letters)) {
        if (digit < '0' || digit > '9') return std::nullopt;
        spot.line = spot.line * 10 + (digit - '0');
    }
    return Spot{spot.line - 1, spot.place - 1};
}

const Cell& SheetLine::at(int place) const {
    const auto found = std::ranges::lower_bound(cells, place, {}, &PlacedCell::place);
    return found != cells.end() && found->place == place ? *found->cell : no_cell();
}

std::span<const PlacedCell> SheetLine::within(PlaceRange places) const {
    const auto first = std::ranges::lower_bound(cells, places.first, {}, &PlacedCell::place);
    return {first, std::ranges::upper_bound(first, cells.end(), places.last, {}, &PlacedCell::place)};
}

std::span<const SheetLine> SheetGrid::from(int index) const {
    return {std::ranges::lower_bound(lines, index, {}, &SheetLine::index), lines.end()};
}

const SheetLine& SheetGrid::line(int index) const {
    static const SheetLine empty;
    const std::span<const SheetLine> rest = from(index);
    return !rest.empty() && rest.front().index == index ? rest.front() : empty;
}

SheetGrid SheetGrid::turned() const {
    std::map<int, std::vector<PlacedCell>> columns;
    for (const SheetLine& row : lines) {
        for (const auto& [cell, place] : row.cells) columns[place].push_back({cell, row.index});
    }
    SheetGrid across{RoundsRun::across};
    for (auto& [column, cells] : columns) across.lines.push_back({column, column + 1, std::move(cells)});
    return across;
}

std::optional<sheet_note::PastLimit> SheetSize::add(const GridRow& row) {
    using enum sheet_note::PastLimit::Of;
    for (const GridCell& cell : row.cells) {
        if (!is_used_[cell.place]) ++used_;
        is_used_[cell.place] = true;
    }
    further_places_.insert(row.further_places.begin(), row.further_places.end());
    if (!row.empty()) ++rows_;
    if (used_ + further_places_.size() > max_sheet_columns)
        return sheet_note::PastLimit{columns, max_sheet_columns};
    if (rows_ > max_sheet_rows) return sheet_note::PastLimit{rows, max_sheet_rows};
    return std::nullopt;
}

void GridBuilder::hide_columns(std::size_t first, std::size_t last) {
    for (std::size_t column = first; column <= last && column < max_sheet_columns; ++column)
        is_hidden_[column] = true;
}

bool GridBuilder::add(const GridRow& row, int index) {
    if (const auto limit = size_.add(row)) {
        past_limit = {row.line, *limit};
        grid = {};
        return false;
    }
    if (!column_out_of_reach && !row.further_places.empty()) column_out_of_reach = row.further_places.front();
    // A worksheet that gives its rows out of order is read in the order given.
    SheetLine line{grid.lines.empty() ? index : std::max(index, grid.lines.back().index + 1), row.line};
    if (row.width) line.width = static_cast<int>(*row.width);
    line.cells.reserve(row.cells.size());
    for (const auto& [place, raw] : row.cells) {
        if (is_hidden_[place]) {
            grid.hidden_places.insert(static_cast<int>(place));
            continue;
        }
        // Most cells repeat the one above, and comparing is quicker than looking them up in the pool.
        const Cell*& cell = above_[place];
        if (cell->raw != raw) cell = &pool_(raw);
        if (!cell->empty()) line.cells.push_back({cell, static_cast<int>(place)});
    }
    if (!line.cells.empty()) grid.lines.push_back(std::move(line));
    return true;
}

}  // namespace ohhell
