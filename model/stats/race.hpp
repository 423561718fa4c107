#pragma once

#include <optional>
#include <vector>
#include "model/game/game.hpp"
#include "model/stats/result.hpp"

namespace ohhell {

/// The points of one hand in a closed round.
struct HandPoints {
    RoundNumber round{};
    Participant who{};
    Points points = 0;
};

/// How far each player of a finished game was behind the leader, round by round.
///
/// A player is in the race from the first round that they play. One who leaves and gives up their place drops
/// out after their last round.
class Race {
public:
    /// The hands are in the order of their rounds.
    Race(const GameResult& game, const std::vector<HandPoints>& hands,
         const std::vector<Participant>& dropouts = {});
    explicit Race(const Game& game);

    [[nodiscard]] int rounds() const { return count_of(behind_); }
    /// 0 for a leader, and nothing for somebody who is not in the race after that round.
    [[nodiscard]] std::optional<Points> behind(RoundNumber round, Participant who) const {
        return behind_.at(index_of(round)).at(index_of(who));
    }
    /// Nothing if they were never behind.
    [[nodiscard]] std::optional<Comeback> furthest_behind(Participant who) const;

private:
    std::vector<std::vector<std::optional<Points>>> behind_;
};

/// Nothing if the win was shared, or the winner was never behind.
[[nodiscard]] std::optional<Comeback> comeback_in(const GameResult& game, const Race& race);

}  // namespace ohhell
