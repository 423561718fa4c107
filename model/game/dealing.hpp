#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "model/game/refusal.hpp"
#include "model/game/step.hpp"
#include "model/rules/hand_plan.hpp"

namespace ohhell {

/// Who deals after `dealer`: the next seat in the direction of play.
[[nodiscard]] Participant next_dealer(const Game& game, Participant dealer);

/// Who deals after this round, whose own dealer may have left.
[[nodiscard]] Participant dealer_after(const Game& game, const Round& round);

/// Whether the player has asked to sit this round out.
[[nodiscard]] bool sits_out(const Game& game, RoundNumber round, Participant who);
/// Those seated who do not, clockwise.
[[nodiscard]] std::vector<Participant> playing_in(const Game& game, RoundNumber round);

/// Whether a total had reached the rules' target when the tie-breaks began, if any have: they may lower it.
[[nodiscard]] bool target_reached(const Game& game);
/// Whether the hands will go round again if the plan runs out short of the target. Once the table has said
/// how many rounds are left, a target can only end the game sooner.
[[nodiscard]] bool deals_on(const Game& game);

/// A round with nothing entered.
[[nodiscard]] Round deal_round(const Rules& rules, RoundNumber number, PlannedHand hand,
                               const std::vector<Participant>& playing_clockwise, Participant dealer);

/// Empty hands for those of `playing`, in the order of play.
[[nodiscard]] std::vector<Hand> hands_in_turn(const Rules& rules, std::vector<Participant> playing_clockwise);

/// The step that seats these players, clockwise, with no rounds planned yet.
[[nodiscard]] tl::expected<Step, Refusal> seat_players(const std::vector<Name>& names);

/// The step that opens a game: the players, their seats and every round of the plan.
[[nodiscard]] tl::expected<Step, Refusal> open_game(const Rules& rules, const std::vector<Name>& names,
                                                    Participant first_dealer);

/// How the totals change the rounds to come: a target ends the game or deals the hands again, and a tie
/// for the win adds a hand. Nothing if the plan is right as it is.
[[nodiscard]] std::optional<Planned> replan(const Game& game);

}  // namespace ohhell
