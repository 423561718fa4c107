#pragma once

#include <nlohmann/json_fwd.hpp>

#include "db/formats/game_file.hpp"

namespace ohhell {

/// Ours or BG Stats'. Throws FileError.
void read_json_file(std::string_view text, const std::filesystem::path& file, const SheetOptions& options,
                    const TakeGame& take, FileContents& contents, const Progress& progress);

/// Takes the plays of Oh Hell and its relatives, as totals only. Throws nlohmann::json::exception.
void read_bg_stats(const nlohmann::json& file, const SheetOptions& options, const TakeGame& take,
                   SheetReport& report);

/// One game of our own JSON: by its log, or if that is missing or outdated by its rounds. Throws DamagedLog
/// or nlohmann::json::exception.
void read_json_game(const nlohmann::json& game, bool binned, const SheetOptions& options,
                    const TakeGame& take, SheetReport& report);

}  // namespace ohhell
