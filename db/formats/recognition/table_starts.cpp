#include "db/formats/recognition/table_starts.hpp"

#include <algorithm>

#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/recognition/contents.hpp"

namespace ohhell {
namespace {

constexpr std::size_t most_heading_lines = 3;

/// The totals may stand between the names and the headings of their figures.
bool is_between_names_and_headings(const SheetGrid& grid, PlaceRange within, const TableStart& start,
                                   const SheetLine& line) {
    const std::span<const PlacedCell> next = grid.line(line.index + 1).within(within);
    return !start.headings.empty() && start.headings.front()->index == line.index - 1 &&
           headings_in(start.headings.front()->within(within)) == 0 &&
           std::ssize(next) > figures_in(line.within(within)) && headings_in(next) == std::ssize(next);
}

}  // namespace

int headings_in(std::span<const PlacedCell> cells) {
    return static_cast<int>(
        std::ranges::count_if(cells, [](PlacedCell each) { return each.cell->heading().has_value(); }));
}

std::vector<TableStart> starts_from(const SheetGrid& grid, PlaceRange within, int first_line) {
    std::vector<TableStart> starts;
    TableStart start;
    bool after_figures = false;
    int searched = 0;
    for (const SheetLine& line : grid.from(first_line)) {
        const std::span<const PlacedCell> cells = line.within(within);
        if (++searched > lines_searched + static_cast<int>(most_heading_lines)) break;
        if (std::ranges::all_of(cells, [](PlacedCell each) { return each.cell->blank; })) continue;
        if (cells.size() == 1 && cells.front().cell->is_comment()) continue;
        const bool has_known_headings = headings_in(cells) > std::max(1, figures_in(cells));
        const bool is_below_headings_of_hands =
            !start.headings.empty() && figures_in(cells) > 0 && headings_in(cells) <= 3 * figures_in(cells) &&
            std::ranges::any_of(start.headings.front()->within(within), [&](PlacedCell each) {
                return each.cell->heading() && line.at(each.place).is_figure();
            });
        if ((could_be_headings(cells) || has_known_headings) && !is_below_headings_of_hands) {
            start.headings.insert(start.headings.begin(), &line);
            start.headings.resize(std::min(start.headings.size(), most_heading_lines));
            after_figures = false;
        } else if ((figures_in(cells) > 0 || cells.size() > 1) &&
                   !is_between_names_and_headings(grid, within, start, line)) {
            start.figures = &line;
            // The first figures may belong to a title, so the next few lines are tried too.
            if (!after_figures || starts.size() < most_heading_lines) starts.push_back(start);
            start = {};
            after_figures = true;
        }
    }
    return starts;
}

}  // namespace ohhell
