#include "model/game/scoreboard.hpp"

#include <algorithm>
#include <cstdlib>

#include "model/game/bonus.hpp"
#include "model/game/fact.hpp"
#include "model/rules/hand_points.hpp"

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

HandScore add_hand(const Game& game, RoundNumber number, const Hand& hand, Standing& standing) {
    const ScoringRules& scoring = game.rules.scoring;
    const Round& round = game.round(number);
    const auto base = hand_points(scoring, {hand.bid.value_or(0), hand.tricks.value_or(0), round.cards,
                                            number_of(number), count_of(round.hands)});
    if (!base) throw DamagedLog("a hand that its rules cannot score");

    const Points bonus = bonus_is_forfeit(game.rules, hand) ? 0 : hand.bonus;
    const Points streak = extend_run(scoring, round.cards, hand.made(), standing.run);
    const Points points = *base + bonus + streak + hand.adjustment;
    standing.total += points;
    standing.rounds_played += 1;
    standing.bids_made += hand.made() ? 1 : 0;
    standing.made_in_a_row = hand.made() ? standing.made_in_a_row + 1 : 0;
    standing.longest_run = std::max(standing.longest_run, standing.made_in_a_row);
    return {points, streak, standing.total};
}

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
    return {.is_ranked = game.is_ranked(standing.who),
            .total = scoring.lowest_wins ? -standing.total : standing.total,
            .bids_made = scoring.tie == TieRule::most_made ? standing.bids_made : 0};
}

Scoreboard::Scoreboard(const Game& game) {
    for (const Participant who : game.participants())
        standings_.push_back({who, game.player(who).starting_score});
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        auto& scores = rounds_.emplace_back(game.players.size());
        if (!game.rounds[i].closed) continue;
        for (const Hand& hand : game.rounds[i].hands) {
            scores[index_of(hand.who)] = add_hand(game, round_at(i), hand, standings_[index_of(hand.who)]);
        }
    }
    assign_ranks(game, standings_);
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

std::optional<Points> Scoreboard::prospect(const Game& game, Participant who) const {
    const auto number = game.current_round();
    const Hand* hand = number ? game.round(*number).hand_of(who) : nullptr;
    if (!number || hand == nullptr || !hand->bid || !hand->tricks) return std::nullopt;
    return standing_after(game, *hand).total - standing(who).total;
}

Standing Scoreboard::standing_after(const Game& game, const Hand& hand) const {
    Standing after = standing(hand.who);
    add_hand(game, game.current_round().value(), hand, after);
    return after;
}

}  // namespace ohhell
