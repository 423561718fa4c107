#pragma once

#include <optional>
#include <unordered_set>

#include "db/formats/sheets/long_layout.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

/// Counts the columns and rows of a sheet that hold anything.
class SheetSize {
public:
    /// Returns the limit that the sheet has passed with this row, if any.
    [[nodiscard]] std::optional<sheet_note::PastLimit> add(const GridRow& row);

private:
    std::unordered_set<std::size_t> places_;
    std::size_t rows_ = 0;
};

/// Finds the table among a sheet's rows, in whichever layout, and whatever stands above or below it.
class TableFinder {
public:
    explicit TableFinder(CellPool& pool) : pool_(pool) {}

    /// Returns whether to go on.
    bool take(const GridRow& row);
    /// Gives up the sheet, with this as its only problem.
    void refuse(int line, sheet_note::PastLimit limit);
    /// Call once, after the last row. Where there is no table, the report says what was missing.
    void finish();

    SheetTable table;
    SheetReport report;
    bool found = false;

private:
    void decide();

    CellPool& pool_;
    SheetSize size_;
    bool refused_ = false;
    std::vector<GridRow> held_;
    bool decided_ = false;
    bool goes_on_ = true;
    std::optional<LongReader> long_;
    std::size_t paper_start_ = 0;
};

/// Feeds the finder a CSV or TSV text, split at whichever separator shows a table.
void find_in_csv(std::string_view text, TableFinder& finder, const Progress& progress);

}  // namespace ohhell
