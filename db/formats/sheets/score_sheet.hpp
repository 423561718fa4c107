#pragma once

#include <filesystem>

#include "db/formats/sheets/sheet_cells.hpp"

namespace ohhell {

// These have the referee check every round, and give `take` the games that it accepts.

void read_csv_sheet(std::string_view text, const SheetOptions& options, const TakeGame& take,
                    SheetReport& report, const Progress& progress = {});
/// Throws FileError.
void read_xlsx_sheet(std::string_view bytes, const std::filesystem::path& file, const SheetOptions& options,
                     const TakeGame& take, SheetReport& report, const Progress& progress = {});

/// Reads the games of a file's tables, one table after another.
class TableGames {
public:
    TableGames(const SheetOptions& options, const TakeGame& take, SheetReport& report)
        : options_(options), take_(take), report_(report) {}

    [[nodiscard]] CellPool& pool() { return pool_; }
    /// Numbers its rows, applies the corrections and looks at its dates. Call for every table before any is
    /// read.
    void prepare(SheetTable& table);
    void read(const SheetTable& table, const Progress& progress = {});

private:
    const SheetOptions& options_;
    const TakeGame& take_;
    SheetReport& report_;
    CellPool pool_;
    SheetMemory memory_;
    int rows_ = 0;
    std::vector<const Cell*> dates_;
    bool dates_seen_ = false;
};

}  // namespace ohhell
