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

}  // namespace

Rules random_rules(int players) {
    Rules rules;
    rules.name = pick_from(Texts{"Ours", "Grandma's", "Zoë & 李明", "\"a\" \\ # [b]"});
    rules.note = pick_from(Texts{"", "As played at '''Christmas'''."});
    rules.table = random_table_rules();
    rules.hands = random_hands(players);
    rules.trump = random_trump(rules.table.suits);
    rules.bidding = random_bidding();
    rules.scoring = random_scoring(rules.hands.target.has_value());
    require(make_consistent(rules).empty(), "the random rules are consistent");
    return rules;
}

}  // namespace ohhell::test
