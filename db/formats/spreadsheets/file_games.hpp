#pragma once

#include <deque>
#include <filesystem>

#include "db/formats/game_file.hpp"
#include "db/formats/sheets/table_games.hpp"
#include "db/formats/spreadsheets/worksheet.hpp"

namespace ohhell {

/// Gives `take` the games of all the worksheets of a file, leaving out what only sums other games up.
void read_file_games(std::deque<Worksheet>& worksheets, TableGames& games, const std::filesystem::path& file,
                     const SheetOptions& options, const TakeGame& take, FileContents& contents,
                     const Progress& progress);

}  // namespace ohhell
