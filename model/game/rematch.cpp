#include "model/game/rematch.hpp"

#include <algorithm>

#include "model/game/dealing.hpp"

namespace ohhell {

Seating rematch_seating(const Game& game) {
    Seating seating{{}, participant_at(game.seats.size() - 1)};
    // From the first dealer, not the last: eight rounds for four would bring the deal back where it began.
    const std::optional<Participant> dealt_first =
        game.rounds.empty() ? std::nullopt : game.rounds.front().dealer;
    for (const Participant who : game.seats) {
        if (dealt_first && who == next_dealer(game, *dealt_first))
            seating.first_dealer = participant_at(seating.names.size());
        seating.names.push_back(game.player(who).name);
    }
    return seating;
}

}  // namespace ohhell
