#pragma once

#include <map>

#include "db/store/game_filter.hpp"
#include "db/system/progress.hpp"
#include "model/stats/player_stats.hpp"

namespace ohhell {

/// The finished games that pass the filter, oldest first; those with no date before all others. They come
/// from the stored results, so a game whose log is damaged still counts.
[[nodiscard]] GameResults load_results(Database& history, const GameFilter& filter = {},
                                       const Progress& progress = {});
/// The same, with each game's comeback. That takes several times as long, since it reads every round.
[[nodiscard]] GameResults load_results_with_comebacks(Database& history, const GameFilter& filter = {},
                                                      const Progress& progress = {});

/// One player's hands in those games.
[[nodiscard]] std::vector<HandCount> load_hands(Database& history, PlayerId player, GameFilter filter = {});

/// Looks players up by their id.
class Roster {
public:
    explicit Roster(Database& history);

    /// A player whose name is damaged is called "?".
    [[nodiscard]] KnownPlayer operator[](PlayerId player) const;

private:
    std::map<PlayerId, KnownPlayer> players_;
};

}  // namespace ohhell
