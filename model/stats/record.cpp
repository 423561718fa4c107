#include "model/stats/record.hpp"

#include <algorithm>
#include <map>

namespace ohhell {
namespace {

/// The best figure so far, and how many games it is the best of.
struct BestSoFar {
    int figure = 0;
    int games = 0;

    void add(int other, bool lowest_wins) {
        if (games == 0 || is_worse_than(other, lowest_wins)) figure = other;
        ++games;
    }
    [[nodiscard]] bool is_worse_than(int other, bool lowest_wins) const {
        return lowest_wins ? other < figure : other > figure;
    }
    [[nodiscard]] bool is_beaten_by(int other, bool lowest_wins) const {
        constexpr int fewest_games = 3;
        return games >= fewest_games && is_worse_than(other, lowest_wins);
    }
};

const Finish& best_total_in(const GameResult& game) {
    return *std::ranges::min_element(
        game.finishes, [&](Points one, Points other) { return game.is_better(one, other); }, &Finish::total);
}

const Finish& longest_run_in(const GameResult& game) {
    return *std::ranges::max_element(game.finishes, {}, &Finish::longest_run);
}

}  // namespace

std::optional<BrokenRecord> record_broken(GameId id, const GameResults& games) {
    const auto game = std::ranges::find(games, id, &GameResult::id);
    if (game == games.end()) return std::nullopt;
    const bool lowest = game->lowest_wins();
    BestSoFar total;
    BestSoFar run;
    std::map<PlayerId, BestSoFar> own;
    for (auto earlier = games.begin(); earlier != game; ++earlier) {
        if (const int length = longest_run_in(*earlier).longest_run; length > 0) run.add(length, false);
        if (!earlier->is_like(*game)) continue;
        total.add(best_total_in(*earlier).total, lowest);
        for (const Finish& finish : earlier->finishes) own[finish.player].add(finish.total, lowest);
    }

    using enum BrokenRecord::Kind;
    if (const Finish& best = best_total_in(*game); total.is_beaten_by(best.total, lowest))
        return BrokenRecord{best_total, best.player, best.total, total.figure};
    if (const Finish& best = longest_run_in(*game); run.is_beaten_by(best.longest_run, false))
        return BrokenRecord{longest_run, best.player, best.longest_run, run.figure};
    for (const Finish& finish : game->finishes) {
        if (own[finish.player].is_beaten_by(finish.total, lowest))
            return BrokenRecord{own_best_total, finish.player, finish.total, own[finish.player].figure};
    }
    return std::nullopt;
}

}  // namespace ohhell
