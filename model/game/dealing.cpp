#include "model/game/dealing.hpp"

#include <algorithm>
#include <span>

#include "model/game/bidding.hpp"
#include "model/game/scoreboard.hpp"
#include "model/limits.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/trial.hpp"

namespace ohhell {
namespace {

Round deal_round(const Rules& rules, RoundNumber number, PlannedHand hand,
                 const std::vector<Participant>& playing_clockwise, Participant dealer) {
    Round round{.cards = hand.cards,
                .hands = hands_in_turn(rules, playing_clockwise),
                .trump = ruled_trump(rules, number, hand, count_of(playing_clockwise)),
                .forehead = hand.forehead,
                .place = hand.place};
    round.pass_deal_to(dealer);
    settle_first_bidder(rules, round);
    return round;
}

/// What follows the rounds that have been played.
enum class NextRounds : std::uint8_t { ordinary_hands, tie_break, nothing };

/// Whether the lead is shared, by somebody who is still there to play for it.
bool has_tie_to_break(const Game& game) {
    const std::vector<Participant> leaders = Scoreboard(game).leaders();
    return leaders.size() > 1 &&
           std::ranges::any_of(leaders, [&](Participant who) { return game.is_seated(who); });
}

/// What the rules call for once the first `played` rounds are closed.
NextRounds sequel_by_rules(const Game& game, std::size_t played) {
    const Rules& rules = game.rules;
    const bool more_planned = played < game.rounds.size() && !game.rounds[played].tie_break;
    if ((more_planned || is_open_ended(game)) && !is_decided(game)) return NextRounds::ordinary_hands;
    if (rules.scoring.tie == TieRule::extra_hands && has_tie_to_break(game)) return NextRounds::tie_break;
    return NextRounds::nothing;
}

/// What the game's present plan has after its first `played` rounds.
NextRounds sequel_in_plan(const Game& game, std::size_t played) {
    if (played == game.rounds.size()) return NextRounds::nothing;
    return game.rounds[played].tie_break ? NextRounds::tie_break : NextRounds::ordinary_hands;
}

/// A tie-break repeats the last hand size, as far as the deck allows.
PlannedHand tie_break_hand(const Game& game, const Round& last) {
    const int largest = largest_hand(game.rules, count_of(game.seats)).value_or(last.cards);
    const int cards = std::min(last.cards, largest);
    return {cards, cards == 1 && game.rules.hands.forehead == Forehead::all};
}

/// The rest of the rules' hands after `played` rounds, or all of them again if they have just run out.
HandPlan remaining_hands(const Game& game, std::size_t played) {
    const auto plan = plan_hands(game.rules, count_of(game.seats));
    if (!plan) return {};
    const auto ordinary_rounds =
        std::ranges::count(std::span(game.rounds).first(played), false, &Round::tie_break);
    return {plan->begin() + ordinary_rounds % std::ssize(*plan), plan->end()};
}

/// Those who are still in. When that is one or none, only a tie-break can follow, and everybody plays it.
std::vector<Participant> dealt_in(const Game& game) {
    const std::vector<Participant> table = still_in(game);
    return count_of(table) < limits::min_players ? game.seats : table;
}

std::vector<Participant> without_sit_outs(const Game& game, RoundNumber round,
                                          std::vector<Participant> table) {
    std::erase_if(table, [&](Participant who) { return sits_out(game, round, who); });
    return table;
}

/// The rounds to come, dealt again if somebody has gone out, or a correction has brought them back in.
std::optional<Planned> deal_to_those_still_in(const Game& game, std::size_t played) {
    if (!game.rules.end.out || played == game.rounds.size()) return std::nullopt;
    HandPlan hands;
    const int largest = largest_hand(game.rules, count_of(dealt_in(game))).value_or(1);
    for (const Round& round : std::span(game.rounds).subspan(played))
        hands.push_back({std::min(round.cards, largest), round.forehead, round.place});
    Planned planned = deal_rounds(game, round_at(played), hands, dealer_due(game, round_at(played)));

    const Round& old = game.rounds[played];
    if (std::ranges::is_permutation(planned.rounds.front().hands, old.hands, {}, &Hand::who, &Hand::who))
        return std::nullopt;
    planned.rounds.front().tie_break = old.tie_break;
    return planned;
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

Participant dealer_due(const Game& game, RoundNumber number) {
    const bool was_chosen = number == game.chosen_deal.round && game.has(number);
    if (index_of(number) > 0 && !was_chosen) return dealer_after(game, game.rounds[index_of(number) - 1]);

    const Round& round = game.round(number);
    const Participant chosen = game.chosen_deal.dealer_before_sit_outs.value_or(round.hands.back().who);
    return game.is_seated(chosen) ? chosen : dealer_after(game, round);
}

bool sits_out(const Game& game, RoundNumber round, Participant who) {
    return game.attendance.sits_out(round, who);
}

std::vector<Participant> still_in(const Game& game) {
    std::vector<Participant> table = game.seats;
    if (!game.rules.end.out) return table;
    const Scoreboard board(game);
    std::erase_if(table, [&](Participant who) { return board.standing(who).out_after.has_value(); });
    return table;
}

std::vector<Participant> playing_in(const Game& game, RoundNumber round) {
    return without_sit_outs(game, round, dealt_in(game));
}

bool target_reached(const Game& game) {
    if (!game.rules.hands.target) return false;
    const Scoreboard board(game);
    auto played = static_cast<std::size_t>(game.rounds_played());
    while (played > 1 && game.rounds[played - 1].tie_break) --played;
    return std::ranges::any_of(game.participants(), [&](Participant who) {
        if (!game.is_ranked(who)) return false;
        Points total = game.player(who).starting_score;
        for (std::size_t i = 0; i < played; ++i)
            total += board.score(round_at(i), who).value_or(HandScore{}).points;
        return total >= game.rules.hands.target;
    });
}

bool is_decided(const Game& game) {
    return target_reached(game) || count_of(still_in(game)) < limits::min_players;
}

bool is_open_ended(const Game& game) {
    return repeats_its_hands(game.rules) && !game.last_round_fixed;
}

Planned deal_rounds(const Game& game, RoundNumber first, const HandPlan& hands, Participant dealer) {
    Planned planned{first, {}};
    const std::vector<Participant> table = dealt_in(game);
    for (const PlannedHand& hand : hands) {
        const RoundNumber number = round_at(index_of(first) + planned.rounds.size());
        if (number_of(number) > limits::max_rounds) break;
        std::vector<Participant> playing = without_sit_outs(game, number, table);
        // Somebody asked to sit out a round, the round was dropped, and others have left since. Everybody
        // who is still in must then play.
        if (count_of(playing) < limits::min_players) playing = table;
        while (std::ranges::find(playing, dealer) == playing.end()) dealer = next_dealer(game, dealer);
        planned.rounds.push_back(deal_round(game.rules, number, hand, playing, dealer));
        dealer = next_dealer(game, dealer);
    }
    return planned;
}

std::vector<Hand> hands_in_turn(const Rules& rules, std::vector<Participant> playing_clockwise) {
    if (rules.table.direction == Direction::anticlockwise) std::ranges::reverse(playing_clockwise);
    std::vector<Hand> hands;
    hands.reserve(playing_clockwise.size());
    for (const Participant who : playing_clockwise) hands.push_back({who});
    return hands;
}

tl::expected<Step, Refusal> seat_players(const std::vector<Name>& names, Points start) {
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
        step.facts.emplace_back(Joined{{names[seat], start}});
        seated.clockwise.push_back(participant_at(seat));
    }
    step.facts.emplace_back(seated);
    return step;
}

tl::expected<Step, Refusal> open_game(const Rules& rules, const std::vector<Name>& names,
                                      Participant first_dealer) {
    auto step = seat_players(names, rules.end.start);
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
    step->facts.emplace_back(deal_rounds(game, round_at(0), *plan, first_dealer));
    ohhell::apply(game, step->facts.back());
    if (const auto asked = ask_bidders(game)) step->facts.emplace_back(*asked);
    return step;
}

std::optional<Planned> replan(const Game& game) {
    const auto previous = game.previous_round();
    if (game.ended || !previous) return std::nullopt;
    const std::size_t played = index_of(*previous) + 1;
    const std::span<const Round> to_come = std::span(game.rounds).subspan(played);
    // A round with any entry is played out, whatever a correction has done to the totals.
    if (!std::ranges::all_of(to_come, &Round::untouched)) return std::nullopt;

    const NextRounds sequel = sequel_by_rules(game, played);
    const Round& last = game.round(*previous);
    HandPlan hands;
    bool plan_is_right = sequel == sequel_in_plan(game, played);
    if (sequel == NextRounds::tie_break) {
        hands.push_back(tie_break_hand(game, last));
        // A correction may have changed the hand size that the planned tie-break repeats.
        if (plan_is_right && to_come.front().hands.size() == game.seats.size())
            plan_is_right = to_come.front().cards == hands.front().cards;
    }
    if (plan_is_right) return deal_to_those_still_in(game, played);
    if (sequel == NextRounds::ordinary_hands) hands = remaining_hands(game, played);

    Planned planned = deal_rounds(game, round_at(played), hands, dealer_after(game, last));
    for (std::size_t i = 0; i < planned.rounds.size(); ++i) {
        Round& round = planned.rounds[i];
        round.tie_break = sequel == NextRounds::tie_break;
        // After a correction a round may get a hand size that was not checked when the game opened.
        if (unscorable_hand(game.rules, round_at(played + i), round.planned(), count_of(round.hands))) {
            planned.rounds.resize(i);
        }
    }
    if (planned.rounds.empty() && played == game.rounds.size()) return std::nullopt;
    return planned;
}

std::optional<BiddersAsked> ask_bidders(const Game& game) {
    const auto number = game.current_round();
    if (!number) return std::nullopt;
    const Round& round = game.round(*number);
    BiddersAsked asked{*number, {}};
    if (rules_in_part(game.rules, round.place.part).bidding.asked)
        asked.left_out = players_not_asked(round_in_game(game, *number));
    const auto is_right = [&](const Hand& hand) {
        return hand.has_no_bid == (std::ranges::count(asked.left_out, hand.who) > 0);
    };
    return std::ranges::all_of(round.hands, is_right) ? std::nullopt : std::optional(asked);
}

}  // namespace ohhell
