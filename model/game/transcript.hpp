#pragma once

#include <tl/expected.hpp>
#include <vector>

#include "model/game/move.hpp"
#include "model/game/refusal.hpp"
#include "model/game/step.hpp"

namespace ohhell {

struct RoundRefusal {
    RoundNumber round{};
    Refusal refusal;
};

/// The step that opens a game written down elsewhere, or every refusal of its rounds. The rounds are taken as
/// written, whatever the rules would have dealt. The game is finished if they are all complete.
///
/// `seating` is from seat_players(), and `rounds` are numbered from 1 without a gap.
[[nodiscard]] tl::expected<Step, std::vector<RoundRefusal>> transcribe(const Rules& rules, Step seating,
                                                                       const std::vector<WriteRound>& rounds);

/// The one step of a finished game of which only the totals are known.
[[nodiscard]] tl::expected<Step, Refusal> transcribe_totals(const std::vector<Player>& totals);

}  // namespace ohhell
