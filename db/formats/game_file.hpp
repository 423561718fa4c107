#pragma once

#include <filesystem>

#include "db/formats/sheets/sheet_note.hpp"
#include "db/formats/sheets/sheet_options.hpp"

namespace ohhell {

struct IncomingPlayer {
    Name name;
    PlayerColour colour{};
    bool hidden = false;
    std::vector<Name> aliases{};
};

/// What a file holds besides its games.
struct FileReport {
    SheetReport remarks{};
    std::vector<IncomingPlayer> players{};
    std::vector<Rules> rule_sets{};
};

/// Reads CSV, TSV, xlsx, our JSON or BG Stats', told apart by their content. Throws FileError.
[[nodiscard]] FileReport read_game_file(const std::filesystem::path& file, const SheetOptions& options,
                                        const TakeGame& take, const Progress& progress = {});
/// `file` is for errors.
[[nodiscard]] FileReport read_game_bytes(std::string bytes, const std::filesystem::path& file,
                                         const SheetOptions& options, const TakeGame& take,
                                         const Progress& progress = {});

}  // namespace ohhell
