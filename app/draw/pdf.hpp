#pragma once

#include "app/draw/printout.hpp"
#include "app/session/export.hpp"

namespace ohhell {

enum class Paper : std::uint8_t { a4, letter };

/// The paper size used in the user's country.
[[nodiscard]] Paper usual_paper();

// These write the file whole or not at all, and throw FileError or StoreError.

void write_pdf(const std::filesystem::path& file, Paper paper, const Printout& printout);
/// Exports the game `only`, or all games if that is empty. Each game starts on a new page.
Exported export_pdf(Database& database, const std::filesystem::path& file, Paper paper,
                    const std::string& game_name, std::optional<GameId> only, const Progress& progress = {});

}  // namespace ohhell
