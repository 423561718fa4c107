#include "model/game/round.hpp"

#include <algorithm>

namespace ohhell {

void Hand::set_call(const std::string& name, int value) {
    if (value == 0) {
        calls.erase(name);
    } else {
        calls[name] = value;
    }
}

const Hand* Round::hand_of(Participant who) const {
    const auto found = std::ranges::find(hands, who, &Hand::who);
    return found == hands.end() ? nullptr : &*found;
}

Hand* Round::hand_of(Participant who) {
    const auto found = std::ranges::find(hands, who, &Hand::who);
    return found == hands.end() ? nullptr : &*found;
}

std::vector<const Hand*> Round::in_turn() const {
    std::vector<const Hand*> order;
    order.reserve(hands.size());
    for (const Hand& hand : hands) order.push_back(&hand);
    if (first) std::ranges::rotate(order, std::ranges::find(order, *first, &Hand::who));
    return order;
}

std::vector<const Hand*> Round::bidders() const {
    std::vector<const Hand*> order = in_turn();
    std::erase_if(order, [](const Hand* hand) { return hand->has_no_bid; });
    return order;
}

std::optional<Participant> Round::last_bidder() const {
    const std::vector<const Hand*> order = bidders();
    if (order.empty() || (!dealer && !first)) return std::nullopt;
    return order.back()->who;
}

int Round::total(Phase phase) const {
    int sum = 0;
    for (const Hand& hand : hands) sum += hand[phase].value_or(0);
    return sum;
}

std::optional<Participant> Round::awaited(Phase phase) const {
    const auto awaits = [phase](const Hand& hand) { return hand.awaits(phase); };
    auto found = std::find_if(first ? std::ranges::find(hands, *first, &Hand::who) : hands.begin(),
                              hands.end(), awaits);
    if (found == hands.end()) found = std::ranges::find_if(hands, awaits);
    if (found == hands.end()) return std::nullopt;
    return found->who;
}

bool Round::untouched() const {
    return std::ranges::all_of(
        hands, [](const Hand& hand) { return hand == Hand{.who = hand.who, .has_no_bid = hand.has_no_bid}; });
}

bool Round::begun() const {
    return std::ranges::any_of(hands, [](const Hand& hand) { return hand.bid || hand.tricks; });
}

std::optional<Participant> Round::in_role(Role role) const {
    if (role == Role::dealer) return dealer;
    // Where nobody bids, the roles go by the seats.
    std::vector<const Hand*> order = bidders();
    if (order.size() < (role == Role::second_bidder ? 2U : 1U)) order = in_turn();
    if (role == Role::highest_bidder) {
        if (!all_in(Phase::bid)) return std::nullopt;
        return (*std::ranges::max_element(order, {}, &Hand::bid))->who;
    }
    if (!dealer && !first) return std::nullopt;
    return order.at(role == Role::second_bidder ? 1 : 0)->who;
}

void Round::pass_deal_to(Participant who) {
    dealer = who;
    const auto found = std::ranges::find(hands, who, &Hand::who);
    if (found != hands.end()) std::ranges::rotate(hands, found + 1);
}

void settle_first_bidder(const Rules& rules, Round& round) {
    switch (rules_in_part(rules, round.place.part).bidding.first) {
        case FirstBidder::next: round.first.reset(); break;
        case FirstBidder::dealer: round.first = round.dealer; break;
        case FirstBidder::chosen: break;
    }
}

std::optional<Participant> under_hook(const Rules& rules, const Round& round) {
    return rules_in_part(rules, round.place.part).bidding.hooks(round.cards) ? round.last_bidder()
                                                                             : std::nullopt;
}

std::optional<int> forbidden_bid(const Rules& rules, const Round& round) {
    const auto last = under_hook(rules, round);
    if (!last) return std::nullopt;
    int left = round.cards;
    for (const Hand& hand : round.hands) {
        if (hand.who == last) continue;
        if (hand.awaits(Phase::bid)) return std::nullopt;
        left -= hand.bid.value_or(0);
    }
    if (left < 0) return std::nullopt;
    return left;
}

bool breaks_hook(const Rules& rules, const Round& round) {
    return round.total(Phase::bid) == round.cards && round.all_in(Phase::bid) &&
           rules_in_part(rules, round.place.part).bidding.hooks(round.cards);
}

bool is_miscounted(const Rules& rules, const Round& round) {
    const int missing = round.cards - round.total(Phase::tricks);
    return missing != 0 && round.all_in(Phase::tricks) &&
           (missing < 0 || missing > rules_in_part(rules, round.place.part).scoring.tricks_short);
}

}  // namespace ohhell
