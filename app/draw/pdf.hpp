#pragma once

#include "app/draw/printout.hpp"
#include "app/session/export.hpp"

namespace ohhell {

enum class Paper : std::uint8_t { a4, letter };

/// The one that the user's country has.
[[nodiscard]] Paper usual_paper();

// These write the file whole or not at all, and throw FileError or StoreError.

void write_pdf(const std::filesystem::path& file, Paper paper, const Printout& printout);
/// This game, or else all, each on pages of its own.
Exported export_pdf(Database& history, const std::filesystem::path& file, Paper paper,
                    const std::string& game_name, std::optional<GameId> only, const Progress& progress = {});

}  // namespace ohhell
