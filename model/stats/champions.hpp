#pragma once

#include <vector>
#include "model/stats/result.hpp"

namespace ohhell {

struct YearChampions {
    int year = 0;
    /// Those with the most wins, in the order in which they got there.
    std::vector<PlayerId> players;
    int wins = 0;
    /// All the games of that year.
    std::vector<GameId> games;
};

/// The newest year comes first. A shared win is a win for each, and a game with no date belongs to no year.
[[nodiscard]] std::vector<YearChampions> champions_by_year(const GameResults& games);

}  // namespace ohhell
