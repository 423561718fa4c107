#include "model/stats/rating.hpp"

#include <cmath>

namespace ohhell {

void Ratings::add(const GameResult& game) {
    // The most that one game can move a rating, whatever the size of the table.
    constexpr double stake = 32;
    // So far ahead, a player is expected to win ten times in eleven.
    constexpr double ten_to_one = 400;
    const std::vector<Finish>& table = game.finishes;
    std::vector<double> before;
    for (const Finish& finish : table)
        before.push_back(ratings_.try_emplace(finish.player, first).first->second);

    for (std::size_t i = 0; i < table.size(); ++i) {
        double surprise = 0;
        for (std::size_t other = 0; other < table.size(); ++other) {
            const double result = table[i].rank == table[other].rank  ? 0.5
                                  : table[i].rank < table[other].rank ? 1
                                                                      : 0;
            surprise += result - 1 / (1 + std::pow(10, (before[other] - before[i]) / ten_to_one));
        }
        ratings_[table[i].player] += stake * surprise / std::max(1, count_of(table) - 1);
    }
}

int Ratings::of(PlayerId player) const {
    const auto found = ratings_.find(player);
    return static_cast<int>(std::lround(found == ratings_.end() ? first : found->second));
}

}  // namespace ohhell
