#include "app/present/words/rules_words.hpp"

#include <algorithm>

#include "app/present/words/formula_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/rules/playable.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Sentences = std::vector<std::string>;

std::vector<int> hand_sizes_in(const HandPlan& plan) {
    std::vector<int> sizes;
    for (const PlannedHand& hand : plan) sizes.push_back(hand.cards);
    return sizes;
}

std::string suit_words(const Trump& trump) {
    if (trump.is_none()) return tr("no trump");
    const auto suit = trump.standard_suit();
    if (!suit) return tr_preset(trump.name);
    switch (*suit) {
        case StandardSuit::spades: return tr("spades");
        case StandardSuit::hearts: return tr("hearts");
        case StandardSuit::diamonds: return tr("diamonds");
        case StandardSuit::clubs: break;
    }
    return tr("clubs");
}

std::string forehead_hands_text(Forehead forehead) {
    if (forehead == Forehead::all) return tr("Every one-card hand");
    if (forehead == Forehead::first) return tr("The first one-card hand");
    return tr("The last one-card hand");
}

Sentences about_table(const Rules& rules, int players) {
    const TableRules& table = rules.table;
    Sentences sentences{tr("Best for {}.", advised_table(rules))};
    if (const auto deck = deck_size(rules, players)) {
        sentences.push_back(table.decks == 1 ? tr("The deck has {}.", cards_text(*deck))
                                             : tr("{} decks make {}.", table.decks, cards_text(*deck)));
    }
    if (table.suits != TableRules{}.suits) {
        std::vector<std::string> suits;
        for (const std::string& suit : table.suits) suits.push_back(suit_words(Trump{suit}));
        sentences.push_back(tr("The suits are {}.", all_of(suits)));
    }
    if (table.direction == Direction::anticlockwise)
        sentences.push_back(tr("The deal and the play go anticlockwise."));
    return sentences;
}

Sentences about_hands(const Rules& rules, int players) {
    const auto plan = playable_plan(rules, players);
    if (!plan) return {rules_problem_kind_text(plan.error().kind)};
    const HandRules& hands = rules.hands;
    Sentences sentences{plan_summary(rules, *plan) + '.'};
    if (hands.list.empty()) {
        if (hands.step > 1)
            sentences.push_back(tr("The hands change by {} at a time.", cards_text(hands.step)));
        if (hands.repeat_smallest) sentences.push_back(tr("Each player deals the smallest hand."));
        if (hands.repeat_largest) sentences.push_back(tr("Each player deals the largest hand."));
        if (hands.repeat_when_short)
            sentences.push_back(tr("If the deck runs out, the largest deal is repeated."));
    }
    if (std::ranges::any_of(*plan, &PlannedHand::forehead)) {
        sentences.push_back(tr("{} is held on the forehead, seen by all but its owner.",
                               forehead_hands_text(hands.forehead)));
    }
    if (hands.target)
        sentences.push_back(
            tr("The hands are played again and again until somebody has {} points.", *hands.target));
    return sentences;
}

Sentences about_trump(const Rules& rules) {
    const TrumpRules& trump = rules.trump;
    switch (trump.method) {
        case TrumpMethod::none: return {tr("There is no trump.")};
        case TrumpMethod::fixed: return {tr("Trump is always {}.", suit_words(trump.suit.value_or(Trump{})))};
        case TrumpMethod::named: return {tr("Trump is named by {}.", role_words(rules, trump.named_by))};
        case TrumpMethod::cycle: {
            std::vector<std::string> turns;
            turns.reserve(trump.cycle.size());
            for (const Trump& turn : trump.cycle) turns.push_back(suit_words(turn));
            return {tr("Trump goes in turn: {}.", joined(turns, ", "))};
        }
        case TrumpMethod::turned: break;
    }
    Sentences sentences{tr("The next card after the deal is turned for trump.")};
    if (trump.full_deal == FullDeal::no_trump)
        sentences.push_back(tr("When none is left, there is no trump."));
    if (trump.full_deal == FullDeal::last_card)
        sentences.push_back(tr("When none is left, the dealer’s last card shows it."));
    return sentences;
}

Sentences about_bidding(const Rules& rules) {
    const BiddingRules& bidding = rules.bidding;
    Sentences sentences{bidding.together ? tr("Everyone bids at the same moment.")
                                         : tr("Players bid in turn, the dealer last.")};
    if (!bidding.hook || bidding.together) {
        sentences.push_back(tr("The bids may add up to anything."));
    } else if (bidding.hook_from > 1) {
        sentences.push_back(tr("From {} up, the dealer may not make the bids add up to the hand size.",
                               cards_text(bidding.hook_from)));
    } else {
        sentences.push_back(tr("The dealer may not make the bids add up to the hand size."));
    }
    if (bidding.leads != Role::first_bidder)
        sentences.push_back(text::capitalised(tr("{} leads.", role_words(rules, bidding.leads))));
    return sentences;
}

Sentences about_scoring(const ScoringRules& scoring) {
    Sentences sentences{tr("A bid made exactly scores {}.", formula_words(scoring.made))};
    if (scoring.made_zero)
        sentences.push_back(tr("A bid of 0, made, scores {}.", formula_words(*scoring.made_zero)));
    if (scoring.too_many || scoring.too_few) {
        sentences.push_back(
            tr("Taking too many scores {}.", formula_words(scoring.too_many.value_or(scoring.missed))));
        sentences.push_back(
            tr("Taking too few scores {}.", formula_words(scoring.too_few.value_or(scoring.missed))));
    } else {
        sentences.push_back(tr("A miss scores {}.", formula_words(scoring.missed)));
    }
    if (scoring.missed_zero)
        sentences.push_back(tr("A bid of 0, missed, scores {}.", formula_words(*scoring.missed_zero)));
    if (scoring.bonus == BonusRule::always) sentences.push_back(tr("Bonus points always count."));
    if (scoring.bonus == BonusRule::when_made)
        sentences.push_back(tr("Bonus points count only on a made bid."));
    if (scoring.streak > 0) {
        sentences.push_back(
            tr("{} bids made in a row bring {}, and as many missed {}; the count then restarts.",
               scoring.streak, gain_text(scoring.streak_made), gain_text(scoring.streak_missed)));
        if (scoring.streak_from > 1) {
            sentences.push_back(
                tr("Hands of under {} neither extend nor break a run.", cards_text(scoring.streak_from)));
        }
    }
    if (scoring.tricks_short > 0)
        sentences.push_back(tr("Up to {} of a hand may go to nobody.", tricks_text(scoring.tricks_short)));
    return sentences;
}

Sentences about_winner(const ScoringRules& scoring) {
    Sentences sentences{scoring.lowest_wins ? tr("The lowest total wins.") : tr("The highest total wins.")};
    switch (scoring.tie) {
        case TieRule::shared: sentences.push_back(tr("A tie is shared.")); break;
        case TieRule::most_made: sentences.push_back(tr("A tie goes to whoever made the most bids.")); break;
        case TieRule::extra_hands:
            sentences.push_back(tr("After a tie for the win, the last hand is dealt again until it breaks."));
            break;
    }
    return sentences;
}

}  // namespace

std::vector<RulesTopic> describe(const Rules& rules, int players) {
    const auto topic = [](std::string title, const Sentences& sentences) {
        return RulesTopic{std::move(title), joined(sentences, " ")};
    };
    return {
        topic(tr("Hands"), about_hands(rules, players)),  topic(tr("Scoring"), about_scoring(rules.scoring)),
        topic(tr("Bidding"), about_bidding(rules)),       topic(tr("Trump"), about_trump(rules)),
        topic(tr("Winner"), about_winner(rules.scoring)), topic(tr("Table"), about_table(rules, players))};
}

std::string plan_summary(const Rules& rules, const HandPlan& plan) {
    const std::vector<int> sizes = hand_sizes_in(plan);
    const auto [least, most] = std::ranges::minmax(sizes);
    const std::string rounds = trn("{} round", "{} rounds", count_of(plan));
    if (least == most) return tr("{} of {}", rounds, cards_text(most));
    if (!rules.hands.list.empty()) return tr("{}, of {} cards", rounds, number_list(sizes));
    switch (rules.hands.pattern) {
        case Pattern::up: return tr("{}, from {} up to {}", rounds, cards_text(least), most);
        case Pattern::down: return tr("{}, from {} down to {}", rounds, cards_text(most), least);
        case Pattern::up_down: return tr("{}, from {} up to {} and back", rounds, cards_text(least), most);
        case Pattern::down_up: break;
    }
    return tr("{}, from {} down to {} and back", rounds, cards_text(most), least);
}

std::vector<std::string> titles_of(const std::vector<Preset>& shelf) {
    std::vector<std::string> titles;
    for (const Preset& preset : shelf) titles.push_back(tr_preset(preset.rules.name));
    return titles;
}

std::string advised_table(const Rules& rules) {
    const TableRules& table = rules.table;
    if (table.fewest_players == table.most_players) return tr("{} players", table.most_players);
    return tr("{} to {} players", table.fewest_players, table.most_players);
}

std::string role_words(const Rules& rules, Role role) {
    switch (role) {
        case Role::highest_bidder: return tr("the highest bidder");
        case Role::dealer: return tr("the dealer");
        case Role::first_bidder: break;
    }
    return rules.table.direction == Direction::clockwise ? tr("the player on the dealer’s left")
                                                         : tr("the player on the dealer’s right");
}

std::string scoring_text(const ScoringRules& scoring) {
    return joined(about_scoring(scoring), " ");
}

}  // namespace ohhell
