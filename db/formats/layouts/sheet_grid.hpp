#pragma once

#include <algorithm>
#include <compare>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "db/formats/files/grid.hpp"
#include "db/formats/sheets/cell.hpp"
#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell {

// Sheets are always read as if their rounds ran down. So this folder speaks of lines, and of places in a
// line, both counted from 0. A line is a row, or a column if the rounds run across.

enum class RoundsRun : std::uint8_t { down, across };

struct Spot {
    int line = 0;
    int place = 0;

    /// Turns a row and a column into a line and a place, or back.
    [[nodiscard]] Spot turned(RoundsRun rounds) const {
        return rounds == RoundsRun::down ? *this : Spot{place, line};
    }
    auto operator<=>(const Spot&) const = default;
};

/// The places that one table has, where another stands beside it.
struct PlaceRange {
    int first = 0;
    int last = std::numeric_limits<int>::max();

    bool operator==(const PlaceRange&) const = default;
};

/// "A" for 0, and "AA" for 26.
[[nodiscard]] std::string column_letters(int column);
/// "C7"
[[nodiscard]] std::string address_of(Spot spot, RoundsRun rounds);
/// Reads "C7", "C" or "7" as a row and a column. The one that is not given is -1.
[[nodiscard]] std::optional<Spot> row_and_column(const std::string& address);

struct PlacedCell {
    const Cell* cell = nullptr;
    int place = 0;
};

struct SheetLine {
    int index = 0;
    /// What messages call it. A row of a CSV file is called by the line on which it begins.
    int number = 0;
    /// Those that hold anything, in order.
    std::vector<PlacedCell> cells{};
    /// How many cells a CSV file gives it, counting empty ones.
    int width = std::numeric_limits<int>::max();

    [[nodiscard]] const Cell& at(int place) const;
    [[nodiscard]] std::span<const PlacedCell> within(PlaceRange places) const;
};

/// All the cells of a CSV file or a worksheet. Empty cells and empty lines take no memory.
struct SheetGrid {
    RoundsRun rounds = RoundsRun::down;
    std::vector<SheetLine> lines{};
    /// The hidden columns that have something in them, if the lines are rows. They have no cells here.
    std::set<int> hidden_places{};

    /// The lines that hold anything, from this index on.
    [[nodiscard]] std::span<const SheetLine> from(int index) const;
    [[nodiscard]] const SheetLine& line(int index) const;
    [[nodiscard]] const Cell& at(Spot spot) const { return line(spot.line).at(spot.place); }
    /// The same cells, for reading with the rounds running across.
    [[nodiscard]] SheetGrid turned() const;
};

/// A grid, and the same grid turned, which is made only if it is needed.
class BothWays {
public:
    explicit BothWays(const SheetGrid& grid) : down_(grid) {}

    const SheetGrid& operator[](RoundsRun rounds) {
        if (rounds == RoundsRun::down) return down_;
        if (!across_) across_ = down_.turned();
        return *across_;
    }

private:
    const SheetGrid& down_;
    std::optional<SheetGrid> across_;
};

/// Counts the columns and rows of a sheet that hold anything.
class SheetSize {
public:
    /// Returns the limit that the sheet has passed with this row, if any.
    [[nodiscard]] std::optional<sheet_note::PastLimit> add(const GridRow& row);

private:
    std::vector<bool> is_used_ = std::vector<bool>(max_sheet_columns);
    std::size_t used_ = 0;
    std::unordered_set<std::size_t> further_places_;
    std::size_t rows_ = 0;
};

/// Makes a grid of a file's rows.
class GridBuilder {
public:
    explicit GridBuilder(CellPool& pool) : pool_(pool) {}

    /// `index` is the row's place in the sheet. Returns false once the sheet is past a limit.
    bool add(const GridRow& row, int index);

    /// The cells of these columns are left out from now on.
    void hide_columns(std::size_t first, std::size_t last);

    SheetGrid grid;
    std::optional<SheetNote> past_limit;
    /// The first column that is too far to the right to be read, and held anything.
    std::optional<std::size_t> column_out_of_reach;

private:
    CellPool& pool_;
    SheetSize size_;
    std::vector<bool> is_hidden_ = std::vector<bool>(max_sheet_columns);
    /// By place, the last cell that held anything.
    std::vector<const Cell*> above_ = std::vector<const Cell*>(max_sheet_columns, &no_cell());
};

}  // namespace ohhell
