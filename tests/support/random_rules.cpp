#include "tests/support/random_rules.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "model/rules/consistency.hpp"
#include "model/rules/options.hpp"
#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

using Texts = std::vector<std::string>;

constexpr int largest_hand = 5;

template <Choice Enum>
void choose(Enum& value) {
    value = static_cast<Enum>(pick(0, count_of(spellings(value)) - 1));
}

TableRules random_table_rules() {
    // Each deals the largest hand that a list asks for; the last two may leave no card over.
    static const Texts decks{"104", "max(52, 6 × players)", "8*players", "5 * players"};
    static const std::vector<Texts> suits{{"spades", "hearts", "diamonds", "clubs"},
                                          {"Oros", "Copas", "Espadas", "Bastos"},
                                          {"红", "\"blue\""}};
    TableRules table{
        .deck = Formula(pick_from(decks)), .decks = one_in(4) ? 2 : 1, .suits = pick_from(suits)};
    choose(table.direction);
    table.fewest_players = pick(limits::min_players, limits::max_players);
    table.most_players = pick(table.fewest_players, limits::max_players);
    return table;
}

HandRules random_hands(int players) {
    HandRules hands;
    choose(hands.pattern);
    hands.min = pick(1, 3);
    hands.max = pick(hands.min, largest_hand + 1);
    hands.step = pick(1, 3);
    // A hand for each of a dozen players makes a long game and no new case.
    hands.repeat_smallest = players <= 5 && one_in(4);
    hands.repeat_largest = players <= 5 && one_in(4);
    hands.repeat_when_short = one_in(4);
    if (one_in(3)) {
        for (int left = pick(1, 5); left > 0; --left) hands.list.push_back(pick(1, largest_hand));
    }
    choose(hands.forehead);
    if (one_in(4)) hands.target = pick(1, 30);
    return hands;
}

TrumpRules random_trump(const Texts& suits) {
    TrumpRules trump;
    choose(trump.method);
    if (trump.method == TrumpMethod::fixed) trump.suit = pick_from(trump_choices(suits));
    if (trump.method == TrumpMethod::cycle) {
        for (int left = pick(1, 5); left > 0; --left) trump.cycle.push_back(pick_from(trump_choices(suits)));
    }
    choose(trump.named_by);
    choose(trump.full_deal);
    return trump;
}

BiddingRules random_bidding() {
    BiddingRules bidding{.hook = !one_in(4), .hook_from = one_in(3) ? pick(2, 4) : 1, .together = one_in(4)};
    choose(bidding.leads);
    return bidding;
}

ScoringRules random_scoring(bool to_target) {
    static const Texts rewards{"10 + bid",
                               "10",
                               "10 + bid²",
                               "20 + 10·bid",
                               "5 + cards",
                               "round + players",
                               "bid == cards ? 50 : 5 + bid"};
    static const Texts mild{"0", "tricks"};
    static const Texts harsh{"0", "tricks", "-off", "−10 × off", "-off*(off + 1)/2", "-max(bid, 1)"};
    // Random players mostly miss: under a penalty they would reach no target before the last round allowed.
    const Texts& penalties = to_target ? mild : harsh;

    ScoringRules scoring;
    scoring.made = Formula(pick_from(rewards));
    if (one_in(3)) scoring.made_zero = Formula(pick_from(rewards));
    scoring.missed = Formula(pick_from(penalties));
    for (auto* refinement : {&scoring.too_many, &scoring.too_few, &scoring.missed_zero}) {
        if (one_in(4)) *refinement = Formula(pick_from(penalties));
    }
    choose(scoring.bonus);
    if (one_in(3)) {
        scoring.streak = pick(1, 3);
        scoring.streak_made = pick(0, 10);
        scoring.streak_missed = to_target ? 0 : -pick(0, 10);
        scoring.streak_from = pick(1, 2);
    }
    scoring.tricks_short = one_in(3) ? pick(1, 2) : 0;
    scoring.lowest_wins = one_in(4);
    choose(scoring.tie);
    return scoring;
}

Formula any_formula(const Texts& texts) {
    return Formula(pick_from(texts));
}

void add_some(auto& list, const auto& make) {
    for (int left = pick(0, 2); left > 0; --left) list.push_back(make());
}

/// Some of these fail in play, for some totals.
ThenLine random_then_line(const Rules& rules) {
    ThenLine line{pick_from(Texts{"", "Ours", "=\"twice\""}), std::nullopt,
                  any_formula({"2*points", "points + makers", "points + bonus % 3", "points + 12/behind",
                               "points + run", "points + (blind ? stake : extra)",
                               "points + floor(abs(all_totals)/7) % 5", "points + high_bid"})};
    if (!one_in(4)) {
        line.when = any_formula({"made", "blind and made", "dealer or first", "last and not made",
                                 "part_ends", "bids > cards", "place == 1", "trump == none",
                                 "trump != " + suit_word(rules.table.suits.front())});
    }
    return line;
}

void add_random_bidding_rules(BiddingRules& bidding) {
    choose(bidding.first);
    if (one_in(3)) bidding.asked = any_formula({"0", "not dealer", "cards > 1", "ahead == 0", "stake < 10"});
    add_some(bidding.forbid, [] {
        return ForbidLine{
            any_formula({"1", "bid == 0 and run >= 1", "bids > cards", "last and ahead > 0", "bid < high_bid",
                         "first and bid < 2", "blind and bid == 0", "bid % 2 == 0", "bid > 6/total"}),
            pick_from(Texts{"", "Not that one"})};
    });
}

Part random_part(const Rules& rules) {
    Part part{.name = pick_from(Texts{"", "Golden"}), .cards = {any_formula({"1", "2", "most"})}};
    if (one_in(2)) part.cards.to = any_formula({"1", "min(3, most)"});
    if (one_in(3)) part.times = any_formula({"2", "min(players, 3)"});
    part.forehead = one_in(6);
    if (one_in(2)) {
        part.own.trump.method = TrumpMethod::none;
        part.own_keys.insert("trump.method");
    }
    if (one_in(2)) {
        add_random_bidding_rules(part.own.bidding);
        part.own_keys.insert("bidding.first");
        if (part.own.bidding.asked) part.own_keys.insert("bidding.asked");
    }
    if (one_in(3)) {
        part.own.scoring.made = Formula("20 + bid + total % 2");
        part.own_keys.insert("scoring.made");
    }
    add_some(part.own.scoring.then, [&] { return random_then_line(rules); });
    return part;
}

void add_random_house_rules(Rules& rules) {
    rules.calls = {{"blind", "Bid blind"},
                   {.name = "stake", .values = {0, 5, 10}},
                   {.name = "extra", .values = {-1, 0, 1, 2, 3}, .after = true, .bonus = pick(0, 10)}};
    if (one_in(2)) rules.calls[0].allowed = any_formula({"behind >= 5", "bid > 0", "not dealer"});
    if (one_in(3)) rules.calls[2].allowed = Formula("extra <= tricks");
    rules.tallies = {{"run", any_formula({"bid == 0 ? run + 1 : 0", "run + made", "6/total"})},
                     {"misses", Formula("misses + 1 - made")}};
    choose(rules.tallies[0].per);
    rules.hands.turn_twice = one_in(4);
    add_some(rules.scoring.then, [&] { return random_then_line(rules); });
    if (one_in(2)) add_random_bidding_rules(rules.bidding);
    add_some(rules.parts, [&] { return random_part(rules); });
    if (rules.parts.size() > 1 && one_in(3)) rules.parts.back().when = Formula("players > 3");
    if (one_in(4)) {
        rules.parts.push_back(random_part(rules));
        rules.parts.back().at_top = true;
    }
    // Who bids last is not known at the deal if the first bidder is chosen.
    if (rules.parts.empty() && rules.bidding.first != FirstBidder::chosen && one_in(6))
        rules.bidding.asked = Formula("not last");
    if (one_in(3)) rules.end.start = pick(-5, 20);
    if (one_in(3)) rules.end.out = any_formula({"misses >= 2", "round > 1 and place > 1 or round > 8"});
    if (one_in(4)) rules.end.rank = {any_formula({"total % 3", "-misses", "12/total"}), Formula("total")};
    // With no bids or with ranks that totals do not move, neither of these might ever come.
    rules.hands.target.reset();
    if (rules.scoring.tie == TieRule::extra_hands && !one_in(8)) rules.scoring.tie = TieRule::shared;
}

}  // namespace

Rules random_rules(int players, Variety variety) {
    Rules rules;
    rules.name = pick_from(Texts{"Ours", "Grandma's", "Zoë & 李明", "\"a\" \\ # [b]"});
    rules.note = pick_from(Texts{"", "As played at '''Christmas'''."});
    rules.table = random_table_rules();
    rules.hands = random_hands(players);
    rules.trump = random_trump(rules.table.suits);
    rules.bidding = random_bidding();
    rules.scoring = random_scoring(rules.hands.target.has_value());
    if (variety == Variety::any && one_in(2)) add_random_house_rules(rules);
    require(make_consistent(rules).empty(), "the random rules are consistent");
    return rules;
}

}  // namespace ohhell::test
