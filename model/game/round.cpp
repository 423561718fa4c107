#include "model/game/round.hpp"

#include <algorithm>

namespace ohhell {

const Hand* Round::hand_of(Participant who) const {
    const auto found = std::ranges::find(hands, who, &Hand::who);
    return found == hands.end() ? nullptr : &*found;
}

Hand* Round::hand_of(Participant who) {
    const auto found = std::ranges::find(hands, who, &Hand::who);
    return found == hands.end() ? nullptr : &*found;
}

int Round::total(Phase phase) const {
    int sum = 0;
    for (const Hand& hand : hands) sum += hand[phase].value_or(0);
    return sum;
}

std::optional<Participant> Round::awaited(Phase phase) const {
    const auto found = std::ranges::find_if(hands, [&](const Hand& hand) { return !hand[phase]; });
    if (found == hands.end()) return std::nullopt;
    return found->who;
}

bool Round::untouched() const {
    return std::ranges::all_of(hands, [](const Hand& hand) { return hand == Hand{hand.who}; });
}

bool Round::begun() const {
    return std::ranges::any_of(hands, [](const Hand& hand) { return hand.bid || hand.tricks; });
}

std::optional<Participant> Round::in_role(Role role) const {
    if (role == Role::highest_bidder) {
        if (!all_in(Phase::bid)) return std::nullopt;
        return std::ranges::max_element(hands, {}, &Hand::bid)->who;
    }
    if (role == Role::first_bidder && dealer) return hands.front().who;
    return dealer;
}

void Round::pass_deal_to(Participant who) {
    dealer = who;
    const auto found = std::ranges::find(hands, who, &Hand::who);
    if (found != hands.end()) std::ranges::rotate(hands, found + 1);
}

std::optional<int> forbidden_bid(const Rules& rules, const Round& round) {
    if (!rules.bidding.hooks(round.cards) || !round.dealer) return std::nullopt;
    int left = round.cards;
    for (const Hand& hand : round.hands) {
        if (hand.who == round.dealer) continue;
        if (!hand.bid) return std::nullopt;
        left -= *hand.bid;
    }
    if (left < 0) return std::nullopt;
    return left;
}

bool breaks_hook(const Rules& rules, const Round& round) {
    return rules.bidding.hooks(round.cards) && round.all_in(Phase::bid) &&
           round.total(Phase::bid) == round.cards;
}

bool is_miscounted(const Rules& rules, const Round& round) {
    const int missing = round.cards - round.total(Phase::tricks);
    return round.all_in(Phase::tricks) && (missing < 0 || missing > rules.scoring.tricks_short);
}

}  // namespace ohhell
