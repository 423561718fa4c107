#pragma once

#include <optional>
#include <vector>

#include "model/game/game.hpp"
#include "model/game/move.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// The round as the move would leave it: with the dealer last, and closed if nothing is missing.
[[nodiscard]] Round as_written(const WriteRound& move);

/// Every refusal of a written round. referee() returns only the first.
[[nodiscard]] std::vector<Refusal> refusals_of(const Game& game, const WriteRound& move);

/// The same, with no regard to the rounds before it. So it leaves out the house_fouls().
[[nodiscard]] std::vector<Refusal> refusals_of_contents(const Game& game, const WriteRound& move,
                                                        bool must_be_complete);

/// Nothing if the rules have this call, and it can have that value.
[[nodiscard]] std::optional<refusal::BadCall> refusal_of_call(const Rules& rules, const MakeCall& call);

}  // namespace ohhell
