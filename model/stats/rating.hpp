#pragma once

#include <map>

#include "model/stats/result.hpp"

namespace ohhell {

/// Pairwise Elo: a game is a match between each two of its players, won by the better rank.
class Ratings {
public:
    static constexpr double first = 1000;

    void add(const GameResult& game);
    [[nodiscard]] int of(PlayerId player) const;

private:
    std::map<PlayerId, double> ratings_;
};

}  // namespace ohhell
