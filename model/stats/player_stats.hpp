#pragma once

#include <map>

#include "model/stats/result.hpp"

namespace ohhell {

/// How many times a player had a hand with this size, bid and result.
struct HandCount {
    int cards = 0;
    int bid = 0;
    int tricks = 0;
    /// They dealt, and the hook applied.
    bool hooked = false;
    /// The game of each such hand.
    std::vector<GameId> games{};

    [[nodiscard]] int times() const { return count_of(games); }
};

struct HeadToHead {
    PlayerId opponent{};
    int ahead = 0;
    int level = 0;
    int behind = 0;

    [[nodiscard]] int games() const { return ahead + level + behind; }
    bool operator==(const HeadToHead&) const = default;
};

struct Best {
    int figure = 0;
    std::string rules_name{};
    std::optional<When> when{};
    GameId game{};
};

/// How one player plays.
struct PlayerStats {
    /// Before their first game, and after each.
    std::vector<int> ratings;
    /// When each of their games began.
    std::vector<std::optional<When>> dates;
    std::map<int, Tally> by_cards;
    std::map<int, Tally> by_bid;
    Tally bids;
    int too_many = 0;
    int too_few = 0;
    Tally under_hook;
    /// Those met most often come first.
    std::vector<HeadToHead> opponents;
    /// The best total under each of the rules played, the most played first.
    std::vector<Best> best_games;
    /// Bids made in a row within one game.
    Best longest_run;
};

[[nodiscard]] PlayerStats player_stats(PlayerId player, const GameResults& games,
                                       const std::vector<HandCount>& hands);

}  // namespace ohhell
