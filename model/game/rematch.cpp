#include "model/game/rematch.hpp"

#include <algorithm>

#include "model/game/dealing.hpp"

namespace ohhell {

Seating rematch_seating(const Game& game) {
    Seating seating{{}, participant_at(game.seats.size() - 1)};
    // Move on from the first round's dealer, not the last round's. Otherwise, after eight rounds for four
    // players, the same player would deal first again.
    for (const Participant who : game.seats) {
        if (!game.totals_only() && who == dealer_after(game, game.rounds.front()))
            seating.first_dealer = participant_at(seating.names.size());
        seating.names.push_back(game.player(who).name);
    }
    return seating;
}

}  // namespace ohhell
