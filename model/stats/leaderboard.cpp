#include "model/stats/leaderboard.hpp"

#include <algorithm>

#include "model/stats/rating.hpp"

namespace ohhell {

std::vector<Career> leaderboard(const GameResults& games) {
    std::map<PlayerId, Career> careers;
    Ratings ratings;
    for (const GameResult& game : games) {
        ratings.add(game);
        for (const Finish& finish : game.finishes) {
            if (finish.is_guest) continue;
            Career& career = careers[finish.player];
            ++career.games;
            career.wins += finish.rank == 1 ? 1 : 0;
            career.bids = {career.bids.made + finish.bids.made, career.bids.rounds + finish.bids.rounds};
        }
    }
    std::vector<Career> board;
    for (const auto& [player, career] : careers)
        board.push_back({player, career.games, career.wins, career.bids, ratings.of(player)});
    std::ranges::stable_sort(board, {}, [](const Career& career) {
        return std::tuple(-career.wins, career.games, -career.rating);
    });
    return board;
}

}  // namespace ohhell
