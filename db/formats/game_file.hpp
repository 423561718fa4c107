#pragma once

#include <filesystem>

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_options.hpp"
#include "db/formats/spreadsheets/worksheet_view.hpp"
#include "model/player_record.hpp"

namespace ohhell {

/// What a file holds besides its games.
struct FileContents {
    SheetReport report{};
    std::vector<PlayerRecord> players{};
    std::vector<Rules> rule_sets{};
    /// How a spreadsheet was read. If it has problems, this is the best guess.
    std::optional<Layout> layout{};
    /// Only if the options ask for them.
    std::vector<WorksheetView> worksheets{};
};

/// Reads CSV, TSV, xlsx, ods, our JSON or BG Stats', told apart by their content. Throws FileError.
[[nodiscard]] FileContents read_game_file(const std::filesystem::path& file, const SheetOptions& options,
                                          const TakeGame& take, const Progress& progress = {});
/// The same for bytes that are already read. `file` is for errors and for its extension.
[[nodiscard]] FileContents read_game_bytes(std::string bytes, const std::filesystem::path& file,
                                           const SheetOptions& options, const TakeGame& take,
                                           const Progress& progress = {});

}  // namespace ohhell
