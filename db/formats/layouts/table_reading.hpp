#pragma once

#include <limits>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "db/formats/layouts/layout.hpp"
#include "db/formats/sheets/sheet_row.hpp"

namespace ohhell {

/// What a cell was read as.
struct CellUse {
    /// Several for a cell such as "2/1".
    std::vector<Column> roles{};
    bool is_sum = false;

    bool operator==(const CellUse&) const = default;
};

/// How the first lines of a table were read, for showing it.
struct TableMap {
    static constexpr int most_lines = 1'000;

    std::map<Spot, CellUse> uses{};
    /// For each line of names or of an entry, the line of the layout that it was read like.
    std::map<int, int> layout_lines{};
    /// The lines on which a game of several lines begins, apart from the first game.
    std::set<int> game_starts{};

    /// Enters the cells of one line, as `layout` has them for its line `like`.
    void add_line(int line, const TableLayout& layout, int like, int moved_by = 0);
    void add_game_start(int line);
};

/// A place that has figures in the entries, and no role.
struct UnreadPlace {
    Spot first_figure{};
    std::string heading{};
};

/// The lines that a table may take.
struct LineRange {
    /// Those between here and the table may be its title.
    int first = 0;
    int end = std::numeric_limits<int>::max();
};

struct TableReading {
    /// Another begins wherever the headings come again, unless the game goes on.
    std::vector<SheetTable> tables{};
    SheetReport report{};
    /// The line after the last that belongs to the table.
    int end = 0;
    std::vector<UnreadPlace> unread{};
    /// How many figures in rows of sums are what the entries above add up to.
    int right_sums = 0;
    TableMap map{};
};

/// What stops the layout from being read at all.
[[nodiscard]] std::optional<SheetNoteKind> flaw_in(const TableLayout& layout);

/// The one way in which cells become hands. It stops where a table of another shape begins.
[[nodiscard]] TableReading read_table(const SheetGrid& grid, const TableLayout& layout, CellPool& pool,
                                      LineRange lines = {});

[[nodiscard]] int figures_in(std::span<const PlacedCell> cells);
[[nodiscard]] int words_in(std::span<const PlacedCell> cells);

}  // namespace ohhell
