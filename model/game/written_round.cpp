#include "model/game/written_round.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "model/game/bidding.hpp"
#include "model/game/running_score.hpp"
#include "model/limits.hpp"
#include "model/rules/trial.hpp"

namespace ohhell {
namespace {

void add_table_refusals(const Game& game, const Round& round, std::vector<Refusal>& refusals) {
    std::set<Participant> seen;
    for (const Hand& hand : round.hands) {
        if (!game.has(hand.who) || !seen.insert(hand.who).second)
            refusals.emplace_back(refusal::NotInRound{hand.who});
    }
    if (count_of(round.hands) < limits::min_players)
        refusals.emplace_back(refusal::TableSize{count_of(round.hands)});
    for (const std::optional<Participant>& who : {round.dealer, round.first}) {
        if (who && !seen.contains(*who)) refusals.emplace_back(refusal::NotInRound{*who});
    }
    if (round.trump && !is_trump_of(game.rules.table.suits, *round.trump))
        refusals.emplace_back(refusal::UnknownSuit{round.trump->name});
}

/// Returns whether it added none. If a bid or a number of tricks is impossible, their sum is not reported as
/// a foul as well.
bool add_phase_refusals(const Round& round, Phase phase, bool required, std::vector<Refusal>& refusals) {
    const std::size_t before = refusals.size();
    for (const Hand& hand : round.hands) {
        const std::optional<int>& number = hand[phase];
        if (hand.awaits(phase) && required) refusals.emplace_back(refusal::Awaited{hand.who, phase});
        if (number && phase == Phase::bid && hand.has_no_bid)
            refusals.emplace_back(refusal::NotAskedToBid{hand.who});
        if (number && (*number < 0 || *number > round.cards)) {
            refusals.emplace_back(refusal::OutOfRange{hand.who, phase, *number, round.cards});
        }
    }
    return refusals.size() == before;
}

}  // namespace

Round as_written(const WriteRound& move) {
    Round round = move.contents;
    if (round.dealer) round.pass_deal_to(*round.dealer);
    round.forehead = round.forehead && (round.cards == 1 || round.place.part);
    round.closed = round.complete();
    if (round.cut_from <= round.cards) round.cut_from.reset();
    return round;
}

std::vector<Refusal> refusals_of(const Game& game, const WriteRound& move) {
    if (!game.has(move.round)) return {refusal::RoundNotOpen{move.round}};
    // A round that was played must still be complete after a correction.
    const bool played = game.round(move.round).closed;
    if (game.ended && !played) return {refusal::GameOver{}};
    if (!played && move.round != game.current_round()) return {refusal::RoundNotOpen{move.round}};
    std::vector<Refusal> refusals = refusals_of_contents(game, move, played);
    if (!move.let_fouls_stand && std::ranges::all_of(refusals, is_foul)) {
        const Round round = as_written(move);
        std::ranges::move(house_fouls(round_in_game(game, move.round, round)), std::back_inserter(refusals));
    }
    return refusals;
}

std::vector<Refusal> refusals_of_contents(const Game& game, const WriteRound& move, bool must_be_complete) {
    const Round& round = move.contents;
    if (round.cards < 1 || round.cards > limits::max_cards) return {refusal::HandSize{round.cards}};

    std::vector<Refusal> refusals;
    add_table_refusals(game, round, refusals);
    if (add_phase_refusals(round, Phase::bid, must_be_complete, refusals) && !move.let_fouls_stand &&
        breaks_hook(game.rules, round)) {
        refusals.emplace_back(refusal::HookBroken{round.cards});
    }
    if (add_phase_refusals(round, Phase::tricks, must_be_complete, refusals) && !move.let_fouls_stand &&
        is_miscounted(game.rules, round)) {
        refusals.emplace_back(refusal::Miscount{round.total(Phase::tricks), round.cards});
    }
    for (const Hand& hand : round.hands) {
        for (const Points points : {hand.bonus, hand.adjustment}) {
            if (!limits::within_limit(points))
                refusals.emplace_back(refusal::PointsOutOfRange{hand.who, points});
        }
        for (const auto& [name, value] : hand.calls) {
            if (auto bad = refusal_of_call(game.rules, {move.round, hand.who, name, value}))
                refusals.emplace_back(*bad);
        }
    }
    if (auto problem = unscorable_hand(game.rules, move.round, round.planned(), count_of(round.hands))) {
        refusals.emplace_back(*problem);
    }
    return refusals;
}

std::optional<refusal::BadCall> refusal_of_call(const Rules& rules, const MakeCall& call) {
    const CallRule* rule = rules.find_call(call.name);
    if (rule != nullptr && std::ranges::binary_search(rule->values, call.value)) return std::nullopt;
    return refusal::BadCall{call.who, call.name, call.value,
                            rule != nullptr ? rule->values : std::vector<int>()};
}

}  // namespace ohhell
