#include "db/formats/recognition/legend.hpp"

#include <algorithm>

namespace ohhell {
namespace {

bool is_word_and_value(const SheetLine& line) {
    if (line.cells.size() != 2) return false;
    const Cell& word = *line.cells[0].cell;
    const Cell& value = *line.cells[1].cell;
    return word.is_word() && (value.number || value.is_date() || word.text.ends_with(':'));
}

}  // namespace

std::optional<SheetGrid> without_legend(const SheetGrid& grid) {
    const auto is_title = [](const SheetLine& line) { return line.cells.size() == 1; };
    const auto table = std::ranges::find_if_not(
        grid.lines, [&](const SheetLine& line) { return is_title(line) || is_word_and_value(line); });
    // More such lines than this are a list of players and their totals. A long sheet would be slow to copy.
    constexpr std::ptrdiff_t most_lines = 8;
    if (table == grid.lines.end() || table - grid.lines.begin() > most_lines ||
        grid.lines.size() > max_sheet_columns || std::none_of(grid.lines.begin(), table, is_word_and_value))
        return std::nullopt;
    SheetGrid rest{grid.rounds, {}, grid.hidden_places};
    std::remove_copy_if(grid.lines.begin(), table, std::back_inserter(rest.lines), is_word_and_value);
    rest.lines.insert(rest.lines.end(), table, grid.lines.end());
    return rest;
}

}  // namespace ohhell
