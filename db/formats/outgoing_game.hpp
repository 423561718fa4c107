#pragma once

#include <optional>

#include "model/game/game_record.hpp"
#include "model/numbers.hpp"
#include "model/stats/series.hpp"

namespace ohhell {

/// A stored game on its way to a file.
struct OutgoingGame {
    GameId id{};
    GameRecord record;
    /// What replaying the record's log gives.
    Game game;
    std::optional<Series> series{};
};

}  // namespace ohhell
