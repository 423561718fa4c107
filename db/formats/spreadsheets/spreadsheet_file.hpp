#pragma once

#include <filesystem>
#include <string>

#include "db/formats/game_file.hpp"

namespace ohhell {

// These give `take` the games that the referee accepts. `file` is for errors, and for a date in its name.

void read_csv_file(std::string text, const std::filesystem::path& file, const SheetOptions& options,
                   const TakeGame& take, FileContents& contents, const Progress& progress = {});
/// Reads xlsx or ods. Throws FileError.
void read_workbook_file(std::string_view bytes, const std::filesystem::path& file,
                        const SheetOptions& options, const TakeGame& take, FileContents& contents,
                        const Progress& progress = {});

}  // namespace ohhell
