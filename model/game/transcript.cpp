#include "model/game/transcript.hpp"

#include <algorithm>

#include "model/game/referee.hpp"

namespace ohhell {

tl::expected<Step, std::vector<RoundFault>> transcribe(const Rules& rules, Step seating,
                                                       const std::vector<WriteRound>& rounds) {
    Game game{rules};
    for (const Fact& fact : seating) ohhell::apply(game, fact);
    game.rounds.resize(rounds.size());

    std::vector<RoundFault> faults;
    Planned written{round_at(0), {}};
    for (const WriteRound& move : rounds) {
        for (Refusal& refusal : faults_in(game, move)) faults.push_back({move.round, std::move(refusal)});
        written.rounds.push_back(as_written(move));
    }
    if (!faults.empty()) return tl::unexpected(faults);

    seating.emplace_back(written);
    if (std::ranges::all_of(written.rounds, &Round::closed)) seating.emplace_back(EndGame{});
    return seating;
}

}  // namespace ohhell
