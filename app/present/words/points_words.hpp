#pragma once

#include <string>

#include "model/game/running_score.hpp"

namespace ohhell {

/// How the points of a hand in a closed round came about, step by step:
/// "Bid 2 and made it, which scores 10 plus the bid: 12. Spades double: 24."
[[nodiscard]] std::string how_scored_text(const Game& game, RoundNumber number, Participant who);

/// "“10/total” is skipped, because it divides by zero"
[[nodiscard]] std::string skipped_text(const SkippedFormula& skipped);

}  // namespace ohhell
