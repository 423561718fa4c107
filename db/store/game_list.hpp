#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/store/games.hpp"

namespace ohhell {

struct PlayerResult {
    Name name;
    Points total = 0;
    int rank = 0;
};

/// What a list shows of a game. It comes from the stored results, so a damaged log does not hide it.
struct GameSummary {
    GameId id{};
    std::optional<When> started;
    Instant touched{};
    std::string rules_label;
    std::string rules_name;
    bool finished = false;
    int rounds_played = 0;
    int rounds_planned = 0;
    /// In the order first seated.
    std::vector<PlayerResult> players;
};

struct GameFilter {
    /// All of these played.
    std::vector<Name> players{};
    /// From the start of this local day or year, or from this time.
    std::optional<When> since{};
    bool only_unfinished = false;
};

/// A stretch of a list.
struct Slice {
    int skip = 0;
    std::optional<int> most{};
};

/// Newest first.
[[nodiscard]] std::vector<GameSummary> list_games(History& history, const GameFilter& filter = {},
                                                  Slice slice = {});
[[nodiscard]] int count_games(History& history, const GameFilter& filter = {});

/// The game that exactly these players, in any seats, played last.
[[nodiscard]] std::optional<GameId> last_game_of(History& history, const std::vector<Name>& table);

}  // namespace ohhell
