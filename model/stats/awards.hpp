#pragma once

#include <cstdint>
#include <vector>
#include "model/game/game.hpp"

namespace ohhell {

/// Something that a player did better, or more often, than the others in a game.
struct Award {
    /// The most notable comes first. Each comment says what the figure is.
    enum class Kind : std::uint8_t {
        /// The bids made, which are all that the game had.
        perfect_game,
        /// The highest bid that was made.
        boldest_bid,
        /// Bids of zero made.
        best_at_ducking,
        /// Bids made in a row.
        hot_streak,
        /// Rounds that somebody who did not win played, and ended alone in the lead.
        front_runner,
        /// Bids missed by one trick.
        so_close,
        /// Bids made.
        sharpest_bidder,
        /// Tricks taken.
        trick_collector,
        /// Bids made as the dealer.
        cool_dealer,
        /// Bids missed by taking too many.
        trick_magnet,
    };

    Kind kind{};
    /// Several if they share the best figure.
    std::vector<Participant> players;
    int figure = 0;

    bool operator==(const Award&) const = default;
};

/// Every award that a finished game has earned, the most notable first. An award needs a figure worth
/// telling, and is not given if the best is shared by more than three, or by more than half of the table.
[[nodiscard]] std::vector<Award> earned_awards(const Game& game);

inline constexpr std::size_t most_awards = 4;

/// The few of those that the ending shows. Nobody gets a second while another player's first is left out, and
/// nobody a third.
[[nodiscard]] std::vector<Award> awards_for(const Game& game);

}  // namespace ohhell
