#include "tests/support/random_play.hpp"

#include <algorithm>
#include <type_traits>

#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"
#include "model/game/table_change.hpp"
#include "model/limits.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/rules/twists.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_rules.hpp"

namespace ohhell::test {
namespace {

struct InPlay {
    const Game& game;
    RoundNumber number = must(game.current_round());
    const Round& round = game.round(number);
};

int legal_bid(const Game& game, RoundNumber number, Round round, Participant who) {
    if (awaits_first_bidder(game.rules, round)) round.first = who;
    const RoundInGame seen = round_in_game(game, number, round);
    int bid = pick(0, round.cards);
    for (int tried = 0; refusal_of_bid(seen, *round.hand_of(who), bid); ++tried) {
        require(tried < round.cards, "a legal bid is left");
        bid = (bid + 1) % (round.cards + 1);
    }
    return bid;
}

Participant next_to_bid(const Game& game, const Round& round) {
    return awaits_first_bidder(game.rules, round) ? pick_from(round.bidders())->who
                                                  : must(round.awaited(Phase::bid));
}

/// The next number for a round with one missing: the last player takes the tricks that are left.
Enter missing_entry(const Game& game, RoundNumber number, const Round& round) {
    const Phase phase = round.phase();
    const Participant who = phase == Phase::bid ? next_to_bid(game, round) : must(round.awaited(phase));
    if (phase == Phase::bid) return {number, who, phase, legal_bid(game, number, round, who)};
    const int left = std::max(0, round.cards - round.total(Phase::tricks));
    const bool last = std::ranges::count(round.hands, std::optional<int>(), &Hand::tricks) == 1;
    return {number, who, phase, last ? left : pick(0, left)};
}

// One `draw` for each kind of Move, so a new kind does not compile until it has one. Each gives nothing
// if the game allows no such move now.

template <class Kind>
using Of = std::type_identity<Kind>;
using Drawn = std::optional<Move>;

/// Types over an entry, or gives tricks out of turn and perhaps miscounted.
Drawn draw(Of<Enter> /*kind*/, const InPlay& now) {
    const Hand hand = pick_from(now.round.hands);
    if (now.round.all_in(Phase::bid) && one_in(2)) {
        return Enter{now.number, hand.who, Phase::tricks, pick(0, now.round.cards)};
    }
    const BiddingRules bidding = rules_in_part(now.game.rules, now.round.place.part).bidding;
    if (hand.has_no_bid || (!hand.bid && (!bidding.together || bidding.first == FirstBidder::chosen)))
        return std::nullopt;
    return Enter{now.number, hand.who, Phase::bid, legal_bid(now.game, now.number, now.round, hand.who)};
}

Drawn draw(Of<RestTookNone> /*kind*/, const InPlay& now) {
    if (!now.round.all_in(Phase::bid) || now.round.total(Phase::tricks) != now.round.cards)
        return std::nullopt;
    return RestTookNone{now.number};
}

Drawn draw(Of<TookAll> /*kind*/, const InPlay& now) {
    if (!now.round.all_in(Phase::bid)) return std::nullopt;
    return TookAll{now.number, pick_from(now.round.hands).who};
}

Drawn draw(Of<CallTrump> /*kind*/, const InPlay& now) {
    if (ruled_trump(now.game.rules, now.number, now.round.planned(), count_of(now.round.hands)))
        return std::nullopt;
    return CallTrump{now.number, pick_from(trump_choices(now.game.rules.table.suits))};
}

Drawn draw(Of<GiveBonus> /*kind*/, const InPlay& now) {
    const auto number = static_cast<RoundNumber>(pick(1, number_of(now.number)));
    if (!takes_bonuses(now.game.rules, now.game.round(number))) return std::nullopt;
    return GiveBonus{number, pick_from(now.game.round(number).hands).who, 5 * pick(-2, 6)};
}

Drawn draw(Of<MakeCall> /*kind*/, const InPlay& now) {
    if (now.game.rules.calls.empty()) return std::nullopt;
    const auto number = one_in(4) ? static_cast<RoundNumber>(pick(1, number_of(now.number))) : now.number;
    const CallRule call = pick_from(now.game.rules.calls);
    Hand hand = pick_from(now.game.round(number).hands);
    hand.set_call(call.name, pick_from(call.values));
    if (!allows_call(round_in_game(now.game, number), hand, call).value_or(call.after)) return std::nullopt;
    return MakeCall{number, hand.who, call.name, hand.call(call.name)};
}

Drawn draw(Of<LetStand> /*kind*/, const InPlay& now) {
    if (!now.round.complete()) return std::nullopt;
    return LetStand{now.number};
}

/// Corrects a round that was played, or writes the one in play whole.
Drawn draw(Of<WriteRound> /*kind*/, const InPlay& now) {
    const auto number = static_cast<RoundNumber>(pick(1, number_of(now.number)));
    Round round = now.game.round(number);
    for (Hand& hand : round.hands)
        hand = {.who = hand.who, .adjustment = one_in(8) ? pick(-5, 5) : 0, .has_no_bid = hand.has_no_bid};
    while (!round.complete()) {
        const Enter entry = missing_entry(now.game, number, round);
        if (awaits_first_bidder(now.game.rules, round)) round.first = entry.who;
        (*round.hand_of(entry.who))[entry.phase] = entry.number;
    }
    // No choice of bids and tricks avoids these.
    const bool has_foul = std::ranges::any_of(
        house_fouls(round_in_game(now.game, number, round)),
        [](const Refusal& foul) { return is<refusal::EntryMissing>(foul) || is<refusal::AlreadyOut>(foul); });
    return WriteRound{number, round, has_foul};
}

Drawn draw(Of<EndGame> /*kind*/, const InPlay& /*now*/) {
    // Seldom, so that most games reach their last round.
    if (!one_in(20)) return std::nullopt;
    return EndGame{};
}

Drawn draw(Of<LetBidStand> /*kind*/, const InPlay& now) {
    const auto who = now.round.all_in(Phase::bid) ? now.round.last_bidder() : now.round.awaited(Phase::bid);
    if (!who || awaits_first_bidder(now.game.rules, now.round)) return std::nullopt;
    const auto forbidden = forbidden_bids(round_in_game(now.game, now.number), *now.round.hand_of(*who));
    if (forbidden.empty()) return std::nullopt;
    return LetBidStand{now.number, *who, pick_from(forbidden).bid};
}

Drawn draw(Of<Adjust> /*kind*/, const InPlay& now) {
    const auto number = static_cast<RoundNumber>(pick(1, number_of(now.number)));
    return Adjust{number, pick_from(now.game.round(number).hands).who, pick(-10, 10),
                  one_in(2) ? "" : "=revoke, \"again\""};
}

Drawn draw(Of<SetStartingScore> /*kind*/, const InPlay& now) {
    return SetStartingScore{pick_from(now.game.participants()), pick(-5, 5)};
}

bool has_adjustment(const Round& round) {
    return std::ranges::any_of(round.hands, [](const Hand& hand) { return hand.adjustment != 0; });
}

bool can_reseat(const InPlay& now, int change) {
    const Game& game = now.game;
    if (!game.has(game.next_deal()) || (change < 0 && has_adjustment(now.round))) return false;
    // A target deals the plan again, to whoever is then seated.
    if (repeats_its_hands(game.rules) && !plan_hands(game.rules, count_of(game.seats) + change)) return false;
    if (repeats_its_hands(game.rules) && !plan_hands(game.rules, count_of(game.seats))) return false;
    const int playing =
        std::min(count_of(game.round(game.next_deal()).hands), count_of(playing_in(game, game.next_deal()))) +
        change;
    return playing >= limits::min_players && largest_hand(game.rules, playing) &&
           largest_hand(game.rules, count_of(game.seats) + std::max(0, change));
}

Drawn draw(Of<Join> /*kind*/, const InPlay& now) {
    const int players = count_of(now.game.players);
    if (players == limits::max_players || !can_reseat(now, 1)) return std::nullopt;
    return Join{names(players + 1).back(), pick_from(now.game.seats), pick(-10, 30)};
}

Drawn draw(Of<SitOut> /*kind*/, const InPlay& now) {
    if (!can_reseat(now, -1)) return std::nullopt;
    return is_decided(now.game) && now.game.rules.end.out ? Drawn() : SitOut{pick_from(still_in(now.game))};
}

Drawn draw(Of<Leave> /*kind*/, const InPlay& now) {
    if (!can_reseat(now, -1)) return std::nullopt;
    const Participant who = pick_from(now.game.seats);
    return Leave{who, one_in(2)};
}

Drawn draw(Of<ComeBack> /*kind*/, const InPlay& now) {
    if (!can_reseat(now, 1)) return std::nullopt;
    std::vector<Participant> away = now.game.participants();
    std::erase_if(away, [&](Participant who) {
        return now.game.is_seated(who) && !sits_out(now.game, now.game.next_deal(), who);
    });
    if (away.empty()) return std::nullopt;
    return ComeBack{pick_from(away), pick_from(now.game.seats)};
}

Drawn draw(Of<SwapSeats> /*kind*/, const InPlay& now) {
    if (!can_reseat(now, 0)) return std::nullopt;
    return SwapSeats{pick_from(now.game.seats), pick_from(now.game.seats)};
}

Drawn draw(Of<PlanRounds> /*kind*/, const InPlay& now) {
    if (number_of(now.number) > limits::max_rounds / 2 || is_decided(now.game)) return std::nullopt;
    PlanRounds move;
    for (int left = pick(1, 3); left > 0; --left)
        move.cards.push_back(pick(1, must(largest_hand(now.game.rules, count_of(now.game.seats)))));
    return move;
}

Drawn draw(Of<ChangeDealer> /*kind*/, const InPlay& now) {
    return ChangeDealer{pick_from(now.round.hands).who};
}

Drawn draw(Of<Redeal> /*kind*/, const InPlay& now) {
    const auto plays = [&](Participant who) {
        return !sits_out(now.game, now.number, who) && !sits_out(now.game, now.game.next_deal(), who);
    };
    if (has_adjustment(now.round) || std::ranges::count_if(still_in(now.game), plays) < limits::min_players)
        return std::nullopt;
    return Redeal{};
}

Drawn draw(Of<ChangeRules> /*kind*/, const InPlay& now) {
    if (!plan_hands(now.game.rules, count_of(now.game.seats))) return std::nullopt;
    Rules rules = now.game.rules;
    rules.name = "Changed";
    rules.scoring.made_zero = Formula(one_in(2) ? "5" : "5 + cards");
    if (one_in(4)) rules.scoring.lowest_wins = !rules.scoring.lowest_wins && !rules.hands.target;
    // Without its no-trump hand the game might be over, and a penalty in this round would be lost.
    if (!rules.calls.empty() && one_in(2) && !has_adjustment(now.round)) {
        Twists twists = twists_of(rules);
        twists.no_trump_at_top = !twists.no_trump_at_top;
        twists.stakes = !twists.stakes;
        twists.dealer_bids_first = one_in(2);
        set_twists(rules, twists);
    }
    return ChangeRules{rules};
}

/// Any one of a variant's kinds.
template <class... Kinds>
Drawn draw(Of<std::variant<Kinds...>> /*kinds*/, const InPlay& now) {
    using Draw = Drawn (*)(const InPlay&);
    static const std::vector<Draw> draws{[](const InPlay& at) { return draw(Of<Kinds>{}, at); }...};
    return pick_from(draws)(now);
}

}  // namespace

Move next_entry(const Game& game) {
    const InPlay now{game};
    if (awaits_trump(game.rules, now.round, now.round.phase()))
        return CallTrump{now.number, pick_from(trump_choices(game.rules.table.suits))};
    if (!now.round.complete()) return missing_entry(game, now.number, now.round);
    if (!is_miscounted(game.rules, now.round)) return LetStand{now.number};

    const int surplus = now.round.total(Phase::tricks) - now.round.cards;
    const Hand& most = *std::ranges::max_element(now.round.hands, {}, &Hand::tricks);
    return Enter{now.number, most.who, Phase::tricks, std::max(0, must(most.tricks) - surplus)};
}

Move random_move(const Game& game) {
    const InPlay now{game};
    if (awaits_trump(game.rules, now.round, now.round.phase())) return next_entry(game);
    // A miscount is rare, so without this it would hardly ever be let stand.
    Drawn drawn = one_in(2) ? draw(Of<LetStand>{}, now) : std::nullopt;
    // It has many kinds, and one waits on another.
    if (!drawn && one_in(12)) drawn = draw(Of<TableChange>{}, now);
    if (!drawn && one_in(8)) drawn = draw(Of<MakeCall>{}, now);
    if (!drawn && one_in(3)) drawn = draw(Of<Move>{}, now);
    return drawn ? *drawn : next_entry(game);
}

Table random_table(Variety variety) {
    const int players = one_in(8) ? pick(limits::min_players, limits::max_players) : pick(2, 5);
    const Rules rules = random_rules(players, variety);
    note(std::to_string(players) + " players under\n" + write_rules(rules));
    return {rules, players, participant_at(static_cast<std::size_t>(pick(0, players - 1)))};
}

void play_out(Table& table, const std::function<void(const Table&)>& watch) {
    // Far more than any game needs; one that cannot end must fail, not hang.
    constexpr int most_moves = 10 * 2 * limits::max_players * limits::max_rounds;
    for (int moves = 0; !table.game().finished(); ++moves) {
        require(moves < most_moves, "the game comes to an end");
        if (table.log().redoable() != nullptr && one_in(2)) {
            table.redo();
        } else if (table.log().undoable() != nullptr && one_in(16)) {
            table.undo();
        } else {
            table.play(random_move(table.game()));
        }
        if (watch) watch(table);
    }
}

Table random_game(Variety variety) {
    Table table = random_table(variety);
    play_out(table);
    return table;
}

}  // namespace ohhell::test
