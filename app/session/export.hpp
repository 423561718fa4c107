#pragma once

#include "db/store/games.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

enum class ExportFormat : std::uint8_t { json, csv, xlsx };

struct Exported {
    int games = 0;
    /// Games that were left out because they cannot be read.
    std::vector<GameId> damaged{};
    /// Those among them that only need a newer release.
    std::vector<GameId> newer{};
};

/// Calls `take` with the game `only`, or else with every game that is not in the bin, in the order stored.
Exported for_each_game(Database& history, std::optional<GameId> only,
                       const std::function<void(const SavedGame&)>& take, const Progress& progress = {});

/// Writes the file completely or not at all, and never over the history. Throws FileError or StoreError.
Exported export_games(Database& history, const std::filesystem::path& file, ExportFormat format,
                      std::optional<GameId> only = {}, const Progress& progress = {});

}  // namespace ohhell
