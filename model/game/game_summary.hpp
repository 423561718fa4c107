#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/name.hpp"
#include "model/numbers.hpp"
#include "model/when.hpp"

namespace ohhell {

struct PlayerResult {
    Name name;
    Points total = 0;
    int rank = 0;
    std::optional<Name> short_name{};
};

/// What a list shows of a game. It needs no log, so a game whose log is damaged is still listed.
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
    std::string note{};
    /// Empty if it is in no series.
    std::string series_name{};
};

}  // namespace ohhell
