#include "db/formats/recognition/blocks.hpp"

#include <ranges>
#include <set>
#include <utility>

namespace ohhell {
namespace {

/// The runs of places in which some line has a cell.
std::vector<PlaceRange> filled_places(const SheetGrid& grid) {
    std::set<int> filled;
    for (const SheetLine& line : grid.lines) {
        for (const PlacedCell& each : line.cells) filled.insert(each.place);
    }
    std::vector<PlaceRange> runs;
    for (const int place : filled) {
        if (runs.empty() || runs.back().last < place - 1) runs.push_back({place});
        runs.back().last = place;
    }
    return runs;
}

void add_blocks(std::vector<Block>& blocks, const SheetGrid& grid, PlaceRange places) {
    Block block{places};
    const auto end_block = [&] {
        if (!block.lines.empty()) blocks.push_back(std::move(block));
        block = {places};
    };
    int last_line = 0;
    for (const SheetLine& line : grid.lines) {
        const std::span<const PlacedCell> cells = line.within(places);
        if (cells.empty()) continue;
        const bool has_only_words = figures_in(cells) == 0;
        const bool is_after_gap = line.index > std::exchange(last_line, line.index) + 1;
        const bool is_one_word = has_only_words && cells.size() == 1;
        const bool begins_a_block =
            block.lines.empty()
                ? is_after_gap && is_one_word
                : is_after_gap || (has_only_words && figures_in(block.lines.back().cells) > 0);
        if (begins_a_block) end_block();
        if (block.lines.empty() && is_one_word) {
            block.titles.push_back(cells.front().cell);
        } else {
            block.lines.push_back({line.index, line.number, {cells.begin(), cells.end()}});
        }
    }
    end_block();
}

}  // namespace

std::vector<const Cell*> Block::top_line_without(int place) const {
    std::vector<const Cell*> cells;
    for (const PlacedCell& each : lines.front().cells) {
        if (each.place != place) cells.push_back(each.cell);
    }
    return cells;
}

std::vector<const Cell*> Block::below_top(int place) const {
    std::vector<const Cell*> cells;
    for (const SheetLine& line : lines | std::views::drop(1)) cells.push_back(&line.at(place));
    return cells;
}

std::vector<Block> blocks_in(const SheetGrid& grid) {
    if (grid.lines.size() > max_sheet_columns) return {};
    std::vector<Block> blocks;
    for (const PlaceRange places : filled_places(grid)) add_blocks(blocks, grid, places);
    return blocks;
}

}  // namespace ohhell
