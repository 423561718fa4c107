#pragma once

#include <optional>
#include <set>
#include <vector>

#include "db/formats/sheets/sheet_cells.hpp"

namespace ohhell {

/// Reads the games of a file's tables, one table after another. The referee checks every round.
class TableGames {
public:
    explicit TableGames(const SheetOptions& options) : options_(options) {}

    [[nodiscard]] CellPool& pool() { return pool_; }
    /// Numbers its rows, applies the corrections and looks at its dates. Call for every table before any is
    /// read.
    void prepare(SheetTable& table);
    /// Gives `take` the games that have no problem. `other_date` is for a table that has no date at all.
    void read(const SheetTable& table, const TakeGame& take, SheetReport& report,
              const std::optional<SheetMemory::BorrowedDate>& other_date = {}, const Progress& progress = {});

    /// Whether the rules of some game so far have a use for the column with this heading.
    [[nodiscard]] bool has_used(const std::string& heading) const;
    /// Whether, in the table that was read last, the rules showed some game's points to be running totals, or
    /// the reverse.
    [[nodiscard]] bool has_overruled_layout() const { return memory_.has_overruled_layout; }

private:
    const SheetOptions& options_;
    CellPool pool_;
    SheetMemory memory_;
    /// By SheetRow::index.
    std::set<int> sat_out_;
    int rows_ = 0;
    std::vector<const Cell*> dates_;
    bool dates_seen_ = false;
};

}  // namespace ohhell
