#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "model/game/refusal.hpp"
#include "model/game/round_in_game.hpp"

namespace ohhell {

/// Why the player may not make this bid; nothing if they may.
[[nodiscard]] std::optional<refusal::ForbiddenBid> refusal_of_bid(const RoundInGame& round, const Hand& hand,
                                                                  int bid);

/// Every bid that the player may not make, lowest first. At least one bid is always left.
[[nodiscard]] std::vector<refusal::ForbiddenBid> forbidden_bids(const RoundInGame& round, const Hand& hand);

/// Those whom the rules do not ask to bid.
[[nodiscard]] std::vector<Participant> players_not_asked(const RoundInGame& round);

/// The round, with those hands marked and their bids taken away. Where a score sheet says too little to tell
/// who is asked, it is those who have a bid.
[[nodiscard]] Round with_bidders_asked(const RoundInGame& round);

/// Whether the scorer has yet to say who bids first. The first bid entered says it.
[[nodiscard]] bool awaits_first_bidder(const Rules& rules, const Round& round);

/// Whether trump must be entered before the bids, or before the tricks, and has not been.
[[nodiscard]] bool awaits_trump(const Rules& rules, const Round& round, Phase phase);

/// Whether the rules let the player make this call, with the value that their hand has for it.
[[nodiscard]] tl::expected<bool, Miscalculation> allows_call(const RoundInGame& round, const Hand& hand,
                                                             const CallRule& call);

/// The bids and calls that stand against the rules, and what a complete round lacks for its formulas. The
/// hook and the count of tricks are left to breaks_hook() and is_miscounted().
[[nodiscard]] std::vector<Refusal> house_fouls(const RoundInGame& round);

}  // namespace ohhell
