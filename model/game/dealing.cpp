#include "model/game/dealing.hpp"

#include <algorithm>

#include "model/game/scoreboard.hpp"
#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/hand_points.hpp"
#include "model/rules/playable.hpp"

namespace ohhell {
namespace {

/// Rounds for these hands, to follow the game's first `kept` rounds.
Planned deal(const Game& game, std::size_t kept, const HandPlan& hands, Participant dealer) {
    Planned planned{round_at(kept), {}};
    for (const PlannedHand& hand : hands) {
        const RoundNumber number = round_at(kept + planned.rounds.size());
        if (number_of(number) > limits::max_rounds) break;
        std::vector<Participant> table = playing_in(game, number);
        // Others may have left since somebody asked to sit out a round that was then dropped.
        if (count_of(table) < limits::min_players) table = game.seats;
        while (std::ranges::find(table, dealer) == table.end()) dealer = next_dealer(game, dealer);
        planned.rounds.push_back(deal_round(game.rules, number, hand, table, dealer));
        dealer = next_dealer(game, dealer);
    }
    return planned;
}

enum class Due : std::uint8_t { planned_hands, tie_break, nothing };

/// What the rules call for once the first `played` rounds are closed.
Due due_after(const Game& game, std::size_t played) {
    const Rules& rules = game.rules;
    const bool more_planned = played < game.rounds.size() && !game.rounds[played].tie_break;
    if (!rules.hands.target && more_planned) return Due::planned_hands;

    const Scoreboard board(game);
    if (rules.hands.target && (more_planned || deals_on(game)) && !target_reached(game))
        return Due::planned_hands;
    return rules.scoring.tie == TieRule::extra_hands && board.leaders().size() > 1 ? Due::tie_break
                                                                                   : Due::nothing;
}

Due planned_after(const Game& game, std::size_t played) {
    if (played == game.rounds.size()) return Due::nothing;
    return game.rounds[played].tie_break ? Due::tie_break : Due::planned_hands;
}

}  // namespace

Participant next_dealer(const Game& game, Participant dealer) {
    Round order{.hands = hands_in_turn(game.rules, game.seats)};
    order.pass_deal_to(dealer);
    return order.hands.front().who;
}

Participant dealer_after(const Game& game, const Round& round) {
    if (game.is_seated(round.hands.back().who)) return next_dealer(game, round.hands.back().who);
    const auto next =
        std::ranges::find_if(round.hands, [&](const Hand& hand) { return game.is_seated(hand.who); });
    return next != round.hands.end() ? next->who : game.seats.front();
}

bool sits_out(const Game& game, RoundNumber round, Participant who) {
    bool out = false;
    for (const Event& event : game.events) {
        if (event.round != round || event.who != who) continue;
        if (event.kind == Event::Kind::sat_out) out = true;
        if (event.kind == Event::Kind::came_back) out = false;
    }
    return out;
}

std::vector<Participant> playing_in(const Game& game, RoundNumber round) {
    std::vector<Participant> table = game.seats;
    std::erase_if(table, [&](Participant who) { return sits_out(game, round, who); });
    return table;
}

bool target_reached(const Game& game) {
    if (!game.rules.hands.target) return false;
    const Scoreboard board(game);
    auto played = static_cast<std::size_t>(game.rounds_played());
    while (played > 1 && game.rounds[played - 1].tie_break) --played;
    return std::ranges::any_of(game.seats, [&](Participant who) {
        Points total = game.player(who).starting_score;
        for (std::size_t i = 0; i < played; ++i)
            total += board.score(round_at(i), who).value_or(HandScore{}).points;
        return total >= game.rules.hands.target;
    });
}

bool deals_on(const Game& game) {
    return game.rules.hands.target &&
           std::ranges::count(game.events, Event::Kind::replanned, &Event::kind) == 0;
}

Round deal_round(const Rules& rules, RoundNumber number, PlannedHand hand,
                 const std::vector<Participant>& playing_clockwise, Participant dealer) {
    Round round{.cards = hand.cards,
                .hands = hands_in_turn(rules, playing_clockwise),
                .trump = ruled_trump(rules, number, hand.cards, count_of(playing_clockwise)),
                .forehead = hand.forehead};
    round.pass_deal_to(dealer);
    return round;
}

std::vector<Hand> hands_in_turn(const Rules& rules, std::vector<Participant> playing_clockwise) {
    if (rules.table.direction == Direction::anticlockwise) std::ranges::reverse(playing_clockwise);
    std::vector<Hand> hands;
    hands.reserve(playing_clockwise.size());
    for (const Participant who : playing_clockwise) hands.push_back({who});
    return hands;
}

tl::expected<Step, Refusal> seat_players(const std::vector<Name>& names) {
    if (count_of(names) < limits::min_players || count_of(names) > limits::max_players) {
        return tl::unexpected(refusal::TableSize{count_of(names)});
    }
    Step step{MoveKind::open_game};
    Seated seated;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const auto first = static_cast<std::size_t>(std::ranges::find(names, names[seat]) - names.begin());
        if (first != seat) {
            return tl::unexpected(
                refusal::RepeatedName{names[first], static_cast<int>(first) + 1, static_cast<int>(seat) + 1});
        }
        step.facts.emplace_back(Joined{{names[seat]}});
        seated.clockwise.push_back(participant_at(seat));
    }
    step.facts.emplace_back(seated);
    return step;
}

tl::expected<Step, Refusal> open_game(const Rules& rules, const std::vector<Name>& names,
                                      Participant first_dealer) {
    auto step = seat_players(names);
    if (!step) return step;
    // A game keeps its own copy of the rules, so it must not start under rules that would not load again.
    Rules checked = rules;
    if (const auto problems = make_consistent(checked); !problems.empty())
        return tl::unexpected(problems.front());
    const auto plan = playable_plan(checked, count_of(names));
    if (!plan) return tl::unexpected(plan.error());

    Game game{checked};
    for (const Fact& fact : step->facts) ohhell::apply(game, fact);
    if (!game.has(first_dealer)) return tl::unexpected(refusal::NotInRound{first_dealer});
    step->facts.emplace_back(deal(game, 0, *plan, first_dealer));
    return step;
}

std::optional<Planned> replan(const Game& game) {
    const auto previous = game.previous_round();
    if (game.ended || !previous) return std::nullopt;
    const std::size_t played = index_of(*previous) + 1;
    const auto to_come = game.rounds.begin() + static_cast<std::ptrdiff_t>(played);
    // A round in which anything was entered is played out, whatever a correction has done to the totals.
    if (!std::all_of(to_come, game.rounds.end(), [](const Round& round) { return round.untouched(); })) {
        return std::nullopt;
    }
    const Due due = due_after(game, played);
    const Round& last = game.round(*previous);
    const int again =
        std::min(last.cards, largest_hand(game.rules, count_of(game.seats)).value_or(last.cards));
    const bool size_corrected = due == Due::tie_break && to_come != game.rounds.end() &&
                                to_come->cards != again && to_come->hands.size() == game.seats.size();
    if (due == planned_after(game, played) && !size_corrected) return std::nullopt;

    HandPlan hands;
    if (due == Due::tie_break) {
        hands.push_back({again, again == 1 && game.rules.hands.forehead == Forehead::all});
    }
    if (const auto plan = plan_hands(game.rules, count_of(game.seats)); plan && due == Due::planned_hands) {
        const auto dealt =
            std::count_if(game.rounds.begin(), to_come, [](const Round& round) { return !round.tie_break; });
        hands.assign(plan->begin() + dealt % std::ssize(*plan), plan->end());
    }
    Planned planned = deal(game, played, hands, dealer_after(game, last));
    for (std::size_t i = 0; i < planned.rounds.size(); ++i) {
        Round& round = planned.rounds[i];
        round.tie_break = due == Due::tie_break;
        // The opening check cannot foresee every hand size in every round after a corrected one.
        if (unscorable_hand(game.rules.scoring, round_at(played + i), round.cards, count_of(round.hands))) {
            planned.rounds.resize(i);
        }
    }
    if (planned.rounds.empty() && played == game.rounds.size()) return std::nullopt;
    return planned;
}

}  // namespace ohhell
