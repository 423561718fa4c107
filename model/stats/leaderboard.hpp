#pragma once

#include "model/stats/result.hpp"

namespace ohhell {

struct Career {
    PlayerId player{};
    int games = 0;
    /// A shared win is a win for each.
    int wins = 0;
    Tally bids{};
    int rating = 0;

    bool operator==(const Career&) const = default;
};

/// Most wins first. Ties go to the player with fewer games, and then to the higher rating.
[[nodiscard]] std::vector<Career> leaderboard(const GameResults& games);

}  // namespace ohhell
