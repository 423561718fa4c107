#include "db/formats/recognition/blocks.hpp"

#include <set>
#include <utility>

#include "db/formats/layouts/table_reading.hpp"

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
    const auto end_block = [&] { blocks.push_back(std::exchange(block, {places})); };
    for (const SheetLine& line : grid.lines) {
        const std::span<const PlacedCell> cells = line.within(places);
        if (cells.empty()) continue;
        const bool has_only_words = figures_in(cells) == 0;
        if (!block.lines.empty() && (line.index > block.lines.back().index + 1 ||
                                     (has_only_words && figures_in(block.lines.back().cells) > 0)))
            end_block();
        if (block.lines.empty() && has_only_words && cells.size() == 1) {
            block.titles.push_back(cells.front().cell);
        } else {
            block.lines.push_back({line.index, line.number, {cells.begin(), cells.end()}});
        }
    }
    if (!block.lines.empty()) end_block();
}

}  // namespace

std::vector<Block> blocks_in(const SheetGrid& grid) {
    std::vector<Block> blocks;
    for (const PlaceRange places : filled_places(grid)) add_blocks(blocks, grid, places);
    return blocks;
}

}  // namespace ohhell
