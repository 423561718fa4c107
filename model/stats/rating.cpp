#include "model/stats/rating.hpp"

#include <algorithm>
#include <cmath>

namespace ohhell {
namespace {

/// 1 for a win, a half for a draw and 0 for a loss.
double match_result(const Finish& own, const Finish& other) {
    if (own.rank == other.rank) return 0.5;
    return own.rank < other.rank ? 1 : 0;
}

}  // namespace

void Ratings::add(const GameResult& game) {
    // The most that one game can move a rating, whatever the size of the table.
    constexpr double stake = 32;
    // A player who is this many points ahead is expected to win ten times in eleven.
    constexpr double ten_to_one = 400;
    const std::vector<Finish>& table = game.finishes;
    std::vector<double> before;
    for (const Finish& finish : table)
        before.push_back(ratings_.try_emplace(finish.player, first).first->second);

    for (std::size_t i = 0; i < table.size(); ++i) {
        double above_expected = 0;
        for (std::size_t other = 0; other < table.size(); ++other) {
            const double expected = 1 / (1 + std::pow(10, (before[other] - before[i]) / ten_to_one));
            above_expected += match_result(table[i], table[other]) - expected;
        }
        if (!table[i].is_guest)
            ratings_[table[i].player] += stake * above_expected / std::max(1, count_of(table) - 1);
    }
}

int Ratings::of(PlayerId player) const {
    const auto found = ratings_.find(player);
    return static_cast<int>(std::lround(found == ratings_.end() ? first : found->second));
}

}  // namespace ohhell
