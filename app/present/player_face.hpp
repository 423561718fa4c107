#pragma once

#include <string>
#include <vector>
#include "app/present/player_charts.hpp"
#include "model/stats/leaderboard.hpp"

namespace ohhell {

struct OpponentLine {
    Person person;
    HeadToHead results;
    GameLink link;
};

/// What the Players page shows of one player. If they have no finished game, it has only the first two.
struct PlayerFace {
    Person person;
    std::string summary;
    GameLink all_games{};
    /// Wins, win rate, form and best game, and then the others.
    std::vector<FigureCard> figures{};
    /// The rating comes first.
    std::vector<LinkedChart> charts{};
    std::vector<OpponentLine> opponents{};
};

[[nodiscard]] PlayerFace player_face(const Career& career, const GameResults& games,
                                     const std::vector<HandCount>& hands, const People& people);

}  // namespace ohhell
