#pragma once

#include <functional>

#include "app/draw/canvas.hpp"
#include "db/store/games.hpp"

namespace ohhell {

/// In points.
struct PaperSize {
    double width = 0;
    double height = 0;
};

using Drawing = std::function<void(Canvas&)>;
using Pages = std::vector<std::vector<Drawing>>;
/// Lays itself out for a paper. The canvas is only for measuring.
using Printout = std::function<Pages(Canvas&, PaperSize)>;

/// A game's result, its note, its chart, its rules and its sheet.
[[nodiscard]] Printout game_printout(SavedGame saved, std::string game_name);
/// A sheet to fill in by hand, with the hand sizes and dealers of a game that has not begun.
[[nodiscard]] Printout blank_printout(Game game, std::string game_name);

}  // namespace ohhell
