#pragma once

#include <cstdint>
#include <vector>
#include "model/stats/result.hpp"

namespace ohhell {

/// A game that two players were both in, as the first of them sees it.
struct Meeting {
    enum class Outcome : std::uint8_t { ahead, level, behind };

    GameId game{};
    Outcome outcome{};
};

/// Oldest first.
[[nodiscard]] std::vector<Meeting> meetings_of(PlayerId player, PlayerId opponent, const GameResults& games);

}  // namespace ohhell
