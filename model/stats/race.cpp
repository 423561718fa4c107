#include "model/stats/race.hpp"

#include <algorithm>
#include "model/game/scoreboard.hpp"

namespace ohhell {
namespace {

/// One player, as the rounds go by.
struct Runner {
    Points total = 0;
    bool has_started = false;
    std::optional<RoundNumber> drops_out_after{};
};

std::vector<Runner> runners_at_start(const GameResult& game, const std::vector<HandPoints>& hands,
                                     const std::vector<Participant>& dropouts) {
    std::vector<Runner> runners;
    for (const Finish& finish : game.finishes) runners.push_back({finish.total});
    for (const HandPoints& hand : hands) {
        const std::size_t index = index_of(hand.who);
        runners.at(index).total -= hand.points;
        if (std::ranges::count(dropouts, hand.who) > 0) runners[index].drops_out_after = hand.round;
    }
    return runners;
}

std::vector<std::optional<Points>> gaps_after(RoundNumber round, const std::vector<Runner>& runners,
                                              const GameResult& game) {
    const auto is_racing = [round](const Runner& runner) {
        return runner.has_started && round <= runner.drops_out_after.value_or(round);
    };
    std::optional<Points> lead;
    for (const Runner& runner : runners) {
        if (is_racing(runner) && (!lead || game.is_better(runner.total, *lead))) lead = runner.total;
    }
    std::vector<std::optional<Points>> gaps(runners.size());
    for (std::size_t i = 0; i < runners.size(); ++i) {
        if (lead && is_racing(runners[i])) gaps[i] = std::abs(*lead - runners[i].total);
    }
    return gaps;
}

Race race_from_scores(const Game& game) {
    const Scoreboard board(game);
    GameResult result{.scoring = {.lowest_wins = game.rules.scoring.lowest_wins}};
    for (const Participant who : game.participants())
        result.finishes.push_back({.total = board.standing(who).total, .rank = board.standing(who).rank});
    std::vector<HandPoints> hands;
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        for (const Participant who : game.participants()) {
            if (const auto& score = board.score(round_at(i), who))
                hands.push_back({round_at(i), who, score->points});
        }
    }
    std::vector<Participant> dropouts = game.participants();
    std::erase_if(dropouts, [&](Participant who) { return game.is_ranked(who); });
    return {result, hands, dropouts};
}

}  // namespace

Race::Race(const GameResult& game, const std::vector<HandPoints>& hands,
           const std::vector<Participant>& dropouts) {
    std::vector<Runner> runners = runners_at_start(game, hands, dropouts);
    for (auto hand = hands.begin(); hand != hands.end();) {
        const RoundNumber round = round_at(behind_.size());
        for (; hand != hands.end() && hand->round <= round; ++hand) {
            Runner& runner = runners[index_of(hand->who)];
            runner.total += hand->points;
            runner.has_started = true;
        }
        behind_.push_back(gaps_after(round, runners, game));
    }
}

Race::Race(const Game& game) : Race(race_from_scores(game)) {}

std::optional<Comeback> Race::furthest_behind(Participant who) const {
    std::optional<Comeback> furthest;
    for (std::size_t i = 0; i < behind_.size(); ++i) {
        const Points deficit = behind(round_at(i), who).value_or(0);
        if (deficit >= (furthest ? furthest->deficit : 1)) furthest = {deficit, round_at(i)};
    }
    return furthest;
}

std::optional<Comeback> comeback_in(const GameResult& game, const Race& race) {
    if (game.ranked(1).size() != 1) return std::nullopt;
    const auto winner = std::ranges::find(game.finishes, 1, &Finish::rank);
    return race.furthest_behind(participant_at(static_cast<std::size_t>(winner - game.finishes.begin())));
}

}  // namespace ohhell
