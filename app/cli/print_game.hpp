#pragma once

#include <iosfwd>
#include <optional>

#include "model/game/game.hpp"
#include "model/when.hpp"

namespace ohhell::cli {

/// The sheet, with totals and ranks below it.
void print_game(std::ostream& out, const Game& game, const std::optional<When>& started);

}  // namespace ohhell::cli
