#include "model/game/scoreboard.hpp"

#include <algorithm>
#include <limits>

#include "model/game/bidding.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

void assign_ranks(const Game& game, std::vector<Standing>& standings) {
    for (Standing& standing : standings) {
        const auto is_ahead = [&](const Standing& other) {
            return merit_of(game, other) > merit_of(game, standing);
        };
        standing.rank = 1 + static_cast<int>(std::ranges::count_if(standings, is_ahead));
    }
}

}  // namespace

Merit merit_of(const Game& game, const Standing& standing) {
    const ScoringRules& scoring = game.rules.scoring;
    const Points total = scoring.lowest_wins ? -standing.total : standing.total;
    return {.is_ranked = game.is_ranked(standing.who),
            .rounds_lasted = standing.out_after ? number_of(*standing.out_after) : limits::max_rounds + 1,
            .rank_values = standing.rank_values,
            .total = standing.rank_values.empty() ? total : 0,
            .bids_made = scoring.tie == TieRule::most_made ? standing.bids_made : 0};
}

Scoreboard::Scoreboard(const Game& game) : fouls_(game.rounds.size()), rounds_(game.rounds.size()) {
    RunningScore running(game);
    const auto in_play = game.current_round();
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        const Round& round = game.rounds[i];
        rounds_[i].resize(game.players.size());
        if (!round.begun() && round_at(i) != in_play) continue;
        const RoundInGame seen = running.next(round_at(i), round);
        fouls_[i] = house_fouls(seen);
        if (round_at(i) == in_play) before_play_ = seen.standings();
        if (!round.closed) continue;
        const std::vector<ScoreSteps> steps = running.add(seen);
        for (std::size_t place = 0; place < steps.size(); ++place) {
            const std::size_t who = index_of(round.hands[place].who);
            rounds_[i][who] = summary_of(steps[place], running.standings()[who]);
        }
    }
    standings_ = running.standings();
    rank_by_formulas(game);
    assign_ranks(game, standings_);
}

void Scoreboard::rank_by_formulas(const Game& game) {
    // Of a game that has only totals, the tallies are not known.
    if (game.rules.end.rank.empty() || game.totals_only()) return;
    std::vector<Participant> rivals = game.participants();
    std::erase_if(rivals, [&](Participant who) { return !game.is_ranked(who); });
    for (const Formula& formula : game.rules.end.rank) {
        std::vector<int> values;
        for (const Participant who : game.participants()) {
            Situation situation{.round = game.rounds_played(), .players = count_of(rivals)};
            set_standing(situation, who, standings_, rivals, game.rules.scoring.lowest_wins);
            const auto value = formula.evaluate(situation, std::numeric_limits<int>::max());
            if (!value) {
                skipped_rank_formulas_.push_back({formula, value.error()});
                break;
            }
            values.push_back(*value);
        }
        if (values.size() < standings_.size()) continue;
        for (Standing& standing : standings_) standing.rank_values.push_back(values[index_of(standing.who)]);
    }
}

std::vector<Standing> Scoreboard::ranking() const {
    std::vector<Standing> sorted = standings_;
    std::ranges::stable_sort(sorted, {}, &Standing::rank);
    return sorted;
}

std::vector<Participant> Scoreboard::leaders() const {
    std::vector<Participant> first;
    for (const Standing& standing : standings_) {
        if (standing.rank == 1) first.push_back(standing.who);
    }
    return first;
}

RoundInGame Scoreboard::in_play(const Game& game, const Round& round) const {
    return {game.rules, game.current_round().value(), round, before_play_};
}

std::optional<Points> Scoreboard::prospect(const Game& game, Participant who) const {
    const auto number = game.current_round();
    const Hand* hand = number ? game.round(*number).hand_of(who) : nullptr;
    if (!number || hand == nullptr || hand->awaits(Phase::bid) || !hand->tricks) return std::nullopt;
    Standing after = standing(who);
    const ScoreSteps steps = score_hand(in_play(game, game.round(*number)), *hand, after);
    const auto must_wait = [](const ScoreStep& step) {
        return step.kind != ScoreStep::Kind::other_formula && step.failure == Miscalculation::not_known;
    };
    if (std::ranges::any_of(steps, must_wait)) return std::nullopt;
    return steps.back().points;
}

Standing Scoreboard::standing_after(const Game& game, const Hand& hand) const {
    Standing after = standing(hand.who);
    static_cast<void>(score_hand(in_play(game, game.round(game.current_round().value())), hand, after));
    return after;
}

bool has_foul(const Game& game, const Scoreboard& board, RoundNumber number) {
    const Round& round = game.round(number);
    return breaks_hook(game.rules, round) || is_miscounted(game.rules, round) || !board.fouls(number).empty();
}

}  // namespace ohhell
