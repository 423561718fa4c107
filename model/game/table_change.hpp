#pragma once

#include <tl/expected.hpp>
#include <vector>

#include "model/game/dealing.hpp"
#include "model/game/fact.hpp"
#include "model/game/move.hpp"
#include "model/game/refusal.hpp"

namespace ohhell {

/// The facts of a change to the table, or why it is refused. The rounds to come are dealt again: their
/// dealers follow the seats, and their hands shrink to what the deck can deal, or grow back to what was
/// planned.
[[nodiscard]] tl::expected<std::vector<Fact>, Refusal> change_table(const Game& game,
                                                                    const TableChange& change);

/// Whether the player has left, or sits out the hand in play or the next.
[[nodiscard]] bool can_come_back(const Game& game, Participant who);
[[nodiscard]] std::vector<Participant> who_can_come_back(const Game& game);

/// Those seated, clockwise, and anyone who is playing out a last hand before leaving.
[[nodiscard]] std::vector<Participant> at_the_table(const Game& game);

/// The usual starting scores for a newcomer, from the totals of those seated.
struct StartingScores {
    Points lowest = 0;
    Points average = 0;
};
[[nodiscard]] StartingScores starting_scores(const Game& game);

}  // namespace ohhell
