#include "model/stats/champions.hpp"

#include <functional>
#include <map>
#include <utility>

namespace ohhell {

std::vector<YearChampions> champions_by_year(const GameResults& games) {
    std::map<int, YearChampions, std::greater<>> years;
    std::map<std::pair<int, PlayerId>, int> wins;
    for (const GameResult& game : games) {
        if (!game.year) continue;
        YearChampions& year = years[*game.year];
        year.year = *game.year;
        year.games.push_back(game.id);
        for (const Finish& winner : game.ranked(1)) {
            if (winner.is_guest) continue;
            const int own_wins = ++wins[{year.year, winner.player}];
            if (own_wins > year.wins) {
                year.wins = own_wins;
                year.players.clear();
            }
            if (own_wins == year.wins) year.players.push_back(winner.player);
        }
    }
    std::vector<YearChampions> newest_first;
    for (auto& [number, year] : years) {
        if (!year.players.empty()) newest_first.push_back(std::move(year));
    }
    return newest_first;
}

}  // namespace ohhell
