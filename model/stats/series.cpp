#include "model/stats/series.hpp"

#include <algorithm>

namespace ohhell {

std::vector<PlayerId> SeriesStanding::leaders() const {
    std::vector<PlayerId> first;
    for (const SeriesPlace& place : places) {
        if (place.rank == 1) first.push_back(place.player);
    }
    return first;
}

SeriesStanding standing_of(const Series& series, const GameResults& games) {
    SeriesStanding standing{.places = {}, .games = count_of(games)};
    if (games.empty()) return standing;
    standing.mixed_scoring = std::ranges::any_of(
        games, [&](const GameResult& game) { return game.scoring != games.front().scoring; });
    standing.by = standing.mixed_scoring ? Series::By::wins : series.by;

    std::vector<SeriesPlace>& places = standing.places;
    for (const GameResult& game : games) {
        for (const Finish& finish : game.finishes) {
            auto place = std::ranges::find(places, finish.player, &SeriesPlace::player);
            if (place == places.end()) place = places.insert(place, {finish.player});
            ++place->games;
            place->wins += finish.rank == 1 ? 1 : 0;
            place->points += standing.mixed_scoring ? 0 : finish.total;
        }
    }

    const auto merit = [&](const SeriesPlace& place) {
        if (standing.by == Series::By::wins) return std::pair(0, place.wins);
        // If the lowest total wins, missing a game would be an advantage, so games played count first.
        return games.front().lowest_wins() ? std::pair(place.games, -place.points)
                                           : std::pair(0, place.points);
    };
    std::ranges::stable_sort(places, std::greater{}, merit);
    for (std::size_t i = 1; i < places.size(); ++i)
        places[i].rank =
            merit(places[i]) == merit(places[i - 1]) ? places[i - 1].rank : static_cast<int>(i) + 1;

    standing.decided = series.closed;
    if (series.length) {
        const int left = *series.length - standing.games;
        const bool out_of_reach =
            standing.by == Series::By::wins && places.size() > 1 && places[0].wins > places[1].wins + left;
        standing.decided = standing.decided || left <= 0 || out_of_reach;
    }
    return standing;
}

}  // namespace ohhell
