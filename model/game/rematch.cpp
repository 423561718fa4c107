#include "model/game/rematch.hpp"

#include <algorithm>

#include "model/game/dealing.hpp"

namespace ohhell {

Seating rematch_seating(const Game& game) {
    Seating seating{{}, participant_at(game.seats.size() - 1)};
    // From the first dealer, not the last: eight rounds for four would bring the deal back where it began.
    for (const Participant who : game.seats) {
        if (!game.totals_only() && who == dealer_after(game, game.rounds.front()))
            seating.first_dealer = participant_at(seating.names.size());
        seating.names.push_back(game.player(who).name);
    }
    return seating;
}

}  // namespace ohhell
