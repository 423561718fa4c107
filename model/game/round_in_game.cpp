#include "model/game/round_in_game.hpp"

#include <algorithm>

#include "model/game/bonus.hpp"
#include "model/rules/rule_formulas.hpp"

namespace ohhell {

RoundInGame::RoundInGame(const Rules& rules, RoundNumber number, const Round& round,
                         std::vector<Standing> standings)
    : rules_(rules),
      in_force_(rules_in_part(rules, round.place.part)),
      number_(number),
      round_(round),
      standings_(std::move(standings)),
      bidders_(round.bidders()) {
    dealt_in_.reserve(round.hands.size());
    for (const Hand& hand : round.hands) dealt_in_.push_back(hand.who);
    if (round.trump &&
        (scoring_uses(rules, in_force_, {"trump"}) || bidding_uses(rules, in_force_, {"trump"})))
        trump_ = suit_word(round.trump->name);
}

bool RoundInGame::knows_bidding_order() const {
    return round_.first || (round_.dealer && in_force_.bidding.first != FirstBidder::chosen);
}

Situation RoundInGame::with_place_among(const Hand& hand, const std::vector<const Hand*>& order) const {
    Situation situation{.cards = round_.cards,
                        .round = number_of(number_),
                        .players = count_of(round_.hands),
                        .part_ends = round_.place.ends_part ? 1 : 0,
                        .has_no_bid = hand.has_no_bid,
                        .trump = trump_ ? &*trump_ : nullptr,
                        .calls = &hand.calls};
    if (round_.dealer) situation.dealer = round_.dealer == hand.who ? 1 : 0;
    if (knows_bidding_order()) {
        situation.first = !order.empty() && order.front()->who == hand.who ? 1 : 0;
        situation.last = !order.empty() && order.back()->who == hand.who ? 1 : 0;
    }
    set_standing(situation, hand.who, standings_, dealt_in_, rules_.scoring.lowest_wins);
    return situation;
}

Situation RoundInGame::at_deal(const Hand& hand) const {
    return with_place_among(hand, round_.in_turn());
}

Situation RoundInGame::at_bid(const Hand& hand, std::optional<int> bid) const {
    Situation situation = with_place_among(hand, bidders_);
    situation.bid = hand.has_no_bid ? 0 : bid;
    // Those who bid together know no bid but their own.
    const bool in_turn = !in_force_.bidding.together;
    if (!situation.bid || (in_turn && !knows_bidding_order())) return situation;
    int sum = *situation.bid;
    int highest = sum;
    for (const Hand* earlier : bidders_) {
        if (!in_turn || earlier->who == hand.who) break;
        if (!earlier->bid) return situation;
        sum += *earlier->bid;
        highest = std::max(highest, *earlier->bid);
    }
    situation.bids = sum;
    situation.high_bid = highest;
    return situation;
}

Situation RoundInGame::at_count(const Hand& hand) const {
    Situation situation = with_place_among(hand, bidders_);
    situation.bid = hand.has_no_bid ? 0 : hand.bid;
    situation.tricks = hand.tricks;
    situation.bonus = whole_bonus(rules_, hand);
    if (!round_.all_in(Phase::bid)) return situation;
    situation.bids = round_.total(Phase::bid);
    situation.high_bid = std::ranges::max_element(round_.hands, {}, &Hand::bid)->bid.value_or(0);
    if (round_.all_in(Phase::tricks))
        situation.makers = static_cast<int>(std::ranges::count_if(round_.hands, &Hand::made));
    return situation;
}

void set_standing(Situation& situation, Participant who, const std::vector<Standing>& standings,
                  const std::vector<Participant>& rivals, bool lowest_wins) {
    const Standing& own = standings.at(index_of(who));
    int place = 1;
    int all_totals = own.total;
    std::optional<Points> least_lead;
    for (const Participant rival : rivals) {
        if (rival == who) continue;
        const Points total = standings.at(index_of(rival)).total;
        const Points lead = lowest_wins ? total - own.total : own.total - total;
        least_lead = std::min(lead, least_lead.value_or(lead));
        place += lead < 0 ? 1 : 0;
        all_totals += total;
    }
    situation.total = own.total;
    situation.place = place;
    situation.ahead = std::max(0, least_lead.value_or(0));
    situation.behind = std::max(0, -least_lead.value_or(0));
    situation.all_totals = all_totals;
    situation.tallies = &own.tallies;
}

}  // namespace ohhell
