#pragma once

#include <cstdint>
#include <optional>
#include "model/game/game.hpp"

namespace ohhell {

/// How a finished game with one winner was won.
struct Victory {
    /// If several are true, the first of them is told.
    enum class Manner : std::uint8_t {
        /// The others are out.
        last_one_in,
        /// The rules' own ranking put them ahead of an equal or better total.
        by_house_ranking,
        /// On equal points, by making more bids.
        on_bids_made,
        /// `other` had the better total, but left and gave up their place.
        after_leader_left,
        in_tie_break,
        despite_leaving,
        perfect_on_last_hand,
        /// They were behind until the last round.
        on_last_hand,
        /// They made every bid.
        perfect,
        /// They were `deficit` behind after `round`, which is at least their margin, and half of what they
        /// scored in an average round.
        comeback,
        never_behind,
        /// They led, alone or not, after `round` and every later one.
        led_from,
        /// Too little was played or recorded to say.
        unknown,
    };

    Participant winner{};
    /// Points ahead of the second.
    Points margin = 0;
    Manner manner = Manner::unknown;
    Points deficit = 0;
    RoundNumber round{};
    Participant other{};
};

/// Nothing if the win is shared.
[[nodiscard]] std::optional<Victory> victory_in(const Game& game);

/// With fewer rounds than this, making every bid is nothing to tell of.
inline constexpr int fewest_rounds_for_perfect = 5;

}  // namespace ohhell
