#include "model/game/pace.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>

#include "model/game/dealing.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Dealing, bidding and scoring are counted as three more tricks.
int length_in_tricks(const Round& round) {
    constexpr int besides_play = 3;
    return round.cards + besides_play;
}

/// Plans as many rounds as a game to a target can have.
void repeat_hands(Game& game) {
    const auto hands = plan_hands(game.rules, count_of(game.seats));
    while (hands && count_of(game.rounds) < limits::max_rounds)
        ohhell::apply(game, deal_rounds(game, round_at(game.rounds.size()), *hands,
                                        dealer_after(game, game.rounds.back())));
}

bool is_dealt_equally(const Game& game, std::size_t rounds) {
    const auto deals_of = [&](Participant who) {
        return std::ranges::count(std::span(game.rounds).first(rounds), who, &Round::dealer);
    };
    return std::ranges::all_of(
        game.seats, [&](Participant who) { return deals_of(who) == deals_of(game.seats.front()); });
}

}  // namespace

std::optional<Pace> Pace::of(const Game& game, const std::vector<TimedEntry>& log) {
    if (game.finished() || log.empty()) return std::nullopt;
    std::map<RoundNumber, Instant> closes;
    for (const TimedEntry& timed : log) {
        const auto* step = std::get_if<Step>(&timed.entry);
        const auto* closed = step != nullptr ? step->find<RoundClosed>() : nullptr;
        if (closed != nullptr) closes[closed->round] = timed.at;
    }

    // A round that took less was typed in afterwards, and says nothing about the table.
    constexpr std::int64_t shortest_round = 15;
    std::vector<double> paces;
    Instant last_close = log.front().at;
    for (const auto& [number, close] : closes) {
        if (!game.has(number) || !game.round(number).closed) break;
        const std::int64_t seconds = seconds_between(last_close, close);
        if (seconds >= shortest_round)
            paces.push_back(static_cast<double>(seconds) / length_in_tricks(game.round(number)));
        last_close = close;
    }
    if (paces.size() < 2) return std::nullopt;
    // The median, and of two the quicker, so that a break for supper does not count.
    std::ranges::sort(paces);
    return Pace(paces[(paces.size() - 1) / 2], last_close);
}

Instant Pace::close_of(const Game& game, RoundNumber number, Instant now) const {
    const auto after = [this](Instant start, const Round& round) {
        return Instant{static_cast<std::int64_t>(start) +
                       std::llround(seconds_per_trick_ * length_in_tricks(round))};
    };
    const RoundNumber in_play = game.current_round().value();
    const Round& current = game.round(in_play);
    Instant close = after(last_close_, current);
    // The round is overdue. If it has no bid yet the table has had a break, and all of it is still to come.
    if (close < now) close = current.begun() ? now : after(now, current);
    for (std::size_t i = index_of(in_play) + 1; i <= index_of(number); ++i)
        close = after(close, game.rounds[i]);
    return close;
}

std::optional<Instant> Pace::likely_end(const Game& game, Instant now) const {
    if (is_open_ended(game)) return std::nullopt;
    return close_of(game, round_at(game.rounds.size() - 1), now);
}

std::vector<int> Pace::hands_until(Game game, Instant now, Instant deadline) const {
    if (is_open_ended(game)) repeat_hands(game);
    const std::size_t begun = index_of(game.next_deal());
    std::size_t rounds = begun;
    while (rounds < game.rounds.size() && close_of(game, round_at(rounds), now) <= deadline) ++rounds;
    if (rounds < game.rounds.size()) {
        // An equal share is not worth ending the game before the round in play.
        const std::size_t fewest = index_of(game.current_round().value()) + 1;
        std::size_t fair = rounds;
        while (fair >= fewest && !is_dealt_equally(game, fair)) --fair;
        if (fair >= std::max(fewest, begun)) rounds = fair;
    }
    std::vector<int> hands;
    for (std::size_t i = begun; i < rounds; ++i) hands.push_back(game.rounds[i].cards);
    return hands;
}

}  // namespace ohhell
