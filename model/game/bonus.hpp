#pragma once

#include "model/game/game.hpp"

namespace ohhell {

/// Whether the hand has a bonus that its points leave out, because the bid was missed.
[[nodiscard]] inline bool bonus_is_forfeit(const Rules& rules, const Hand& hand) {
    return rules.scoring.bonus == BonusRule::when_made && hand.bonus != 0 && hand.tricks && !hand.made();
}

}  // namespace ohhell
