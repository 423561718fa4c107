#pragma once

#include <cstdint>
#include <vector>

#include "model/game/game.hpp"

namespace ohhell {

/// What one player needs of the last round in order to win alone.
struct Need {
    /// Each is used only if none above it is true.
    enum class Kind : std::uint8_t {
        /// Wins however the tricks fall.
        has_won,
        wins_by_making,
        wins_if_rival_misses,
        wins_by_making_if_rival_misses,
        wins_or_ties_by_making,
        /// Wins in some outcome.
        can_win,
        /// Shares the win in some outcome.
        can_tie,
        cannot_win,
    };

    Kind kind = Kind::cannot_win;
    /// For the two kinds that speak of one. It is somebody who could otherwise draw level or get ahead.
    Participant rival{};

    bool operator==(const Need&) const = default;
};

/// By participant, once the bids of the last round are in. It considers every way in which the tricks can
/// fall, whatever tricks have been entered.
///
/// Empty when the answer would not be exact: if bonuses can be given, a target or a tie may add a round, or
/// the rules rank by more than the totals.
[[nodiscard]] std::vector<Need> last_round_needs(const Game& game);

}  // namespace ohhell
