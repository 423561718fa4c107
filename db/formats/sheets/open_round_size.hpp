#pragma once

#include <optional>
#include <span>

#include "model/game/game.hpp"

namespace ohhell {

/// The hand size of a round whose tricks are not all counted, in a sheet that gives no sizes. It is the size
/// that the rules deal at this `index`, unless the bids rule that out and fit what follows the sizes
/// `before`.
[[nodiscard]] std::optional<int> size_of_open_round(const Rules& rules, const Round& round, std::size_t index,
                                                    std::span<const int> before);

}  // namespace ohhell
