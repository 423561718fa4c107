#pragma once

#include <tl/expected.hpp>
#include <vector>

#include "model/game/move.hpp"
#include "model/game/refusal.hpp"
#include "model/game/step.hpp"

namespace ohhell {

/// The facts that follow from a move, or why it is refused. The step is empty if the move changes nothing.
/// The window, the commands and score sheets all come through here.
[[nodiscard]] tl::expected<Step, Refusal> referee(const Game& game, const Move& move);

/// The round as the move would leave it: in bidding order, and closed if nothing is missing.
[[nodiscard]] Round as_written(const WriteRound& move);

/// Every refusal of a written round. referee() returns only the first.
[[nodiscard]] std::vector<Refusal> refusals_of(const Game& game, const WriteRound& move);

/// The same, without checking that the game has reached that round.
[[nodiscard]] std::vector<Refusal> refusals_of_contents(const Game& game, const WriteRound& move,
                                                        bool must_be_complete);

}  // namespace ohhell
