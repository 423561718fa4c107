#pragma once

#include <nlohmann/json_fwd.hpp>

#include "db/formats/game_file.hpp"

namespace ohhell {

/// Reads our own JSON or an export from BG Stats. Throws FileError.
void read_json_file(std::string_view text, const std::filesystem::path& file, const SheetOptions& options,
                    const TakeGame& take, FileContents& contents, const Progress& progress);

/// Takes the plays of Oh Hell and its relatives, as totals only. Throws nlohmann::json::exception.
void read_bg_stats(const nlohmann::json& file, const SheetOptions& options, const TakeGame& take,
                   FileContents& contents);

/// Reads one game of our own JSON from its log. If the log is missing or disagrees with the rounds, it reads
/// the rounds. Throws DamagedLog or nlohmann::json::exception.
void read_json_game(const nlohmann::json& game, bool binned, const SheetOptions& options,
                    const TakeGame& take, SheetReport& report);

}  // namespace ohhell
