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

/// Who deals after this round, even if its own dealer has left.
[[nodiscard]] Participant dealer_after(const Game& game, const Round& round);

/// Whose turn it is to deal the round that is about to be dealt. They may be sitting it out.
[[nodiscard]] Participant dealer_due(const Game& game, RoundNumber number);

/// Whether the player has asked to sit this round out.
[[nodiscard]] bool sits_out(const Game& game, RoundNumber round, Participant who);
/// The seated players whom the rules have not put out, clockwise.
[[nodiscard]] std::vector<Participant> still_in(const Game& game);
/// Those of them who do not sit this round out.
[[nodiscard]] std::vector<Participant> playing_in(const Game& game, RoundNumber round);

/// Whether a total has reached the rules' target. Tie-breaks are left out, because they may lower it again.
[[nodiscard]] bool target_reached(const Game& game);
/// Whether the target is reached, or all but one are out.
[[nodiscard]] bool is_decided(const Game& game);
/// Whether the hands start again if they run out before the game is decided. Once the table has said which
/// rounds are left, it can only be decided sooner.
[[nodiscard]] bool is_open_ended(const Game& game);

/// An empty round for each of these hands, from round `first` up to the limit on rounds. `dealer` deals the
/// first, and the deal then moves round the seats, skipping whoever sits out.
[[nodiscard]] Planned deal_rounds(const Game& game, RoundNumber first, const HandPlan& hands,
                                  Participant dealer);

/// Empty hands for these players, in the order of play.
[[nodiscard]] std::vector<Hand> hands_in_turn(const Rules& rules, std::vector<Participant> playing_clockwise);

/// The step that seats these players, clockwise, with no rounds planned yet. Each has the total `start`.
[[nodiscard]] tl::expected<Step, Refusal> seat_players(const std::vector<Name>& names, Points start = 0);

/// The step that opens a game: the players, their seats and every round of the plan.
[[nodiscard]] tl::expected<Step, Refusal> open_game(const Rules& rules, const std::vector<Name>& names,
                                                    Participant first_dealer);

/// How the totals change the rounds to come: a target ends the game or deals the hands again, whoever is
/// out gets no more cards, and a tie for the win adds a hand. Nothing if the plan is right as it is.
[[nodiscard]] std::optional<Planned> replan(const Game& game);

/// Who bids in the round in play. Nothing if the round has that right already.
[[nodiscard]] std::optional<BiddersAsked> ask_bidders(const Game& game);

}  // namespace ohhell
