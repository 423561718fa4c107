#include "model/game/transcript.hpp"

#include <algorithm>

#include "model/game/bidding.hpp"
#include "model/game/dealing.hpp"
#include "model/game/running_score.hpp"
#include "model/game/written_round.hpp"
#include "model/limits.hpp"

namespace ohhell {

tl::expected<Step, std::vector<RoundRefusal>> transcribe(const Rules& rules, Step seating,
                                                         const std::vector<WriteRound>& rounds) {
    if (count_of(rounds) > limits::max_rounds) {
        const RulesProblem too_many{"", rules_problem::TooManyRounds{count_of(rounds)}};
        return tl::unexpected(std::vector<RoundRefusal>(1, {round_at(limits::max_rounds), too_many}));
    }
    Game game{rules};
    for (const Fact& fact : seating.facts) ohhell::apply(game, fact);

    std::vector<RoundRefusal> refusals;
    Planned written{round_at(0), {}};
    RunningScore running(game);
    for (WriteRound move : rounds) {
        // Formulas must not see a round with impossible numbers, or the standings after one.
        const auto is_sound = [&] { return std::ranges::all_of(refusals, is_foul, &RoundRefusal::refusal); };
        // As at the table, it is settled who bids only once a round is reached.
        const bool is_reached =
            move.contents.begun() || written.rounds.empty() || written.rounds.back().closed;
        if (move.asks_bidders && is_reached && rules_in_part(rules, move.contents.place.part).bidding.asked)
            move.contents = with_bidders_asked(running.next(move.round, as_written(move)));
        for (Refusal& refusal : refusals_of_contents(game, move, /*must_be_complete=*/false))
            refusals.push_back({move.round, std::move(refusal)});
        const Round& round = written.rounds.emplace_back(as_written(move));
        if (!is_sound()) continue;

        const RoundInGame seen = running.next(move.round, round);
        for (Refusal& foul : move.let_fouls_stand ? std::vector<Refusal>() : house_fouls(seen))
            refusals.push_back({move.round, std::move(foul)});
        if (round.closed) running.add(seen);
    }
    if (!refusals.empty()) return tl::unexpected(refusals);

    seating.facts.emplace_back(written);
    if (std::ranges::all_of(written.rounds, &Round::closed)) seating.facts.emplace_back(EndGame{});
    return seating;
}

tl::expected<Step, Refusal> transcribe_totals(const std::vector<Player>& totals) {
    std::vector<Name> names;
    for (const Player& player : totals) names.push_back(player.name);
    auto step = seat_players(names);
    if (!step) return step;
    for (std::size_t i = 0; i < totals.size(); ++i) {
        if (!limits::within_limit(totals[i].starting_score))
            return tl::unexpected(refusal::PointsOutOfRange{participant_at(i), totals[i].starting_score});
        step->facts[i] = Joined{totals[i]};
    }
    step->facts.emplace_back(EndGame{});
    return step;
}

}  // namespace ohhell
