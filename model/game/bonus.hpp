#pragma once

#include "model/game/round.hpp"

namespace ohhell {

/// The bonus that was typed, and those that the hand's calls bring.
[[nodiscard]] Points whole_bonus(const Rules& rules, const Hand& hand);

/// Whether the hand has a bonus that its points leave out, because the bid was missed.
[[nodiscard]] bool bonus_is_forfeit(const Rules& rules, const Round& round, const Hand& hand);

/// Whether a bonus can be typed in this round.
[[nodiscard]] bool takes_bonuses(const Rules& rules, const Round& round);

/// Whether any round takes a typed bonus, or a call that is entered with the tricks.
[[nodiscard]] bool has_entries_after_play(const Rules& rules);

}  // namespace ohhell
