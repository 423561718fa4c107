#include "model/game/running_score.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/game/bidding.hpp"

namespace ohhell {
namespace {

/// Adds a hand to the run of bids made or missed. Returns the points for a streak that this completes.
Points extend_run(const ScoringRules& scoring, int cards, bool made, int& run) {
    if (scoring.streak == 0 || cards < scoring.streak_from) return 0;
    run = made ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
    if (std::abs(run) < scoring.streak) return 0;
    run = 0;
    return made ? scoring.streak_made : scoring.streak_missed;
}

void count_bid(Standing& standing, bool made) {
    standing.rounds_played += 1;
    standing.bids_made += made ? 1 : 0;
    standing.made_in_a_row = made ? standing.made_in_a_row + 1 : 0;
    standing.longest_run = std::max(standing.longest_run, standing.made_in_a_row);
}

void add_failure(ScoreSteps& steps, const Formula& formula, const std::string& name, Miscalculation failure) {
    steps.push_back({ScoreStep::Kind::other_formula, steps.back().points, formula, name, failure});
}

/// A bidding rule that needs what a score sheet does not say, such as the dealer, cannot be checked. That is
/// no failure.
void add_failures_of_bidding(const RoundInGame& round, const Hand& hand, ScoreSteps& steps) {
    const auto check = [&](const Formula& formula, const std::string& name,
                           const tl::expected<bool, Miscalculation>& result) {
        if (!result && result.error() != Miscalculation::not_known)
            add_failure(steps, formula, name, result.error());
    };
    const BiddingRules& bidding = round.in_force().bidding;
    if (bidding.asked) check(*bidding.asked, "", bidding.asked->holds(round.at_deal(hand)));
    for (const ForbidLine& line : bidding.forbid) {
        if (hand.bid) check(line.when, line.why, line.when.holds(round.at_bid(hand, hand.bid)));
    }
    for (const CallRule& call : round.rules().calls) {
        if (call.allowed) check(*call.allowed, call.label, allows_call(round, hand, call));
    }
}

}  // namespace

ScoreSteps score_hand(const RoundInGame& round, const Hand& hand, Standing& standing) {
    const ScoringRules& scoring = round.in_force().scoring;
    Situation situation = round.at_count(hand);
    ScoreSteps steps = score_by_formulas(scoring, situation);
    const auto add_points = [&](ScoreStep::Kind kind, Points points) {
        if (points != 0) steps.push_back({kind, steps.back().points + points});
    };
    if (!hand.has_no_bid) {
        add_points(ScoreStep::Kind::streak,
                   extend_run(scoring, round.round().cards, hand.made(), standing.run));
        count_bid(standing, hand.made());
    }
    add_points(ScoreStep::Kind::adjustment, hand.adjustment);
    standing.total += steps.back().points;

    situation.points = steps.back().points;
    for (const TallyRule& tally : round.rules().tallies) {
        if (const auto next = tally.next.evaluate(situation)) {
            standing.tallies[tally.name] = *next;
        } else {
            add_failure(steps, tally.next, tally.name, next.error());
        }
    }
    add_failures_of_bidding(round, hand, steps);
    return steps;
}

HandScore summary_of(const ScoreSteps& steps, const Standing& after) {
    HandScore score{.points = steps.back().points, .total = after.total};
    Points before = steps.front().points;
    for (const ScoreStep& step : steps) {
        if (step.kind == ScoreStep::Kind::streak) score.streak_points = step.points - before;
        if (step.points != before) score.has_extra_points = true;
        if (step.failure && !score.skipped) score.skipped = {step.formula.value(), *step.failure};
        before = step.points;
    }
    return score;
}

RunningScore::RunningScore(const Game& game) : rules_(game.rules) {
    for (const Participant who : game.participants())
        standings_.push_back({who, game.player(who).starting_score});
}

RunningScore::RunningScore(const Game& game, RoundNumber until) : RunningScore(game) {
    for (std::size_t i = 0; i < std::min(index_of(until), game.rounds.size()); ++i) {
        if (game.rounds[i].closed) add(next(round_at(i), game.rounds[i]));
    }
}

RoundInGame RunningScore::next(RoundNumber number, const Round& round) const {
    std::vector<Standing> before = standings_;
    for (const TallyRule& tally : rules_.tallies) {
        if (!part_has_ended_ || tally.per != TallyRule::Span::part) continue;
        for (Standing& standing : before) standing.tallies.erase(tally.name);
    }
    return {rules_, number, round, std::move(before)};
}

std::vector<ScoreSteps> RunningScore::add(const RoundInGame& round) {
    const std::vector<Hand>& hands = round.round().hands;
    if (part_has_ended_) standings_ = round.standings();
    part_has_ended_ = round.round().place.ends_part;
    std::vector<ScoreSteps> steps;
    steps.reserve(hands.size());
    for (const Hand& hand : hands)
        steps.push_back(score_hand(round, hand, standings_.at(index_of(hand.who))));
    if (!rules_.end.out) return steps;

    const RoundInGame after(rules_, round.number(), round.round(), standings_);
    for (std::size_t i = 0; i < hands.size(); ++i) {
        Situation situation = after.at_count(hands[i]);
        situation.points = steps[i].back().points;
        const auto is_out = rules_.end.out->holds(situation);
        if (!is_out) add_failure(steps[i], *rules_.end.out, "", is_out.error());
        std::optional<RoundNumber>& out_after = standings_[index_of(hands[i].who)].out_after;
        if (is_out.value_or(false) && !out_after) out_after = round.number();
    }
    return steps;
}

RoundInGame round_in_game(const Game& game, RoundNumber number, const Round& round) {
    return RunningScore(game, number).next(number, round);
}

RoundInGame round_in_game(const Game& game, RoundNumber number) {
    return round_in_game(game, number, game.round(number));
}

ScoreSteps steps_of_hand(const Game& game, RoundNumber number, Participant who) {
    const Round& round = game.round(number);
    RunningScore running(game, number);
    const auto place = static_cast<std::size_t>(round.hand_of(who) - round.hands.data());
    return running.add(running.next(number, round)).at(place);
}

}  // namespace ohhell
