#include "app/present/words/rules_words.hpp"

#include <algorithm>
#include <iterator>

#include "app/present/words/formula_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/rules/parts.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/rule_formulas.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

using Sentences = std::vector<std::string>;

std::vector<int> hand_sizes_in(const HandPlan& plan) {
    std::vector<int> sizes;
    for (const PlannedHand& hand : plan) sizes.push_back(hand.cards);
    return sizes;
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

/// "Rounds 9 to 12, Nines: …"
Sentences about_special_rounds(const Rules& rules, const HandPlan& plan) {
    Sentences sentences;
    for (std::size_t i = 0; i < rules.parts.size(); ++i) {
        std::vector<int> rounds;
        for (std::size_t round = 0; round < plan.size(); ++round) {
            if (plan[round].place.part == part_at(i)) rounds.push_back(number_of(round_at(round)));
        }
        if (rounds.empty() || !is_special(rules.parts[i])) continue;
        const std::string which = rounds.size() == 1 ? tr("Round {}", rounds.front())
                                                     : tr("Rounds {} to {}", rounds.front(), rounds.back());
        const std::string heading = joined({which, tr_preset(rules.parts[i].name)}, ", ");
        sentences.push_back(as_sentence(joined({heading, part_text(rules, part_at(i))}, ": ")));
    }
    return sentences;
}

Sentences about_hands(const Rules& rules, int players) {
    const auto plan = playable_plan(rules, players);
    if (!plan) return {rules_problem_kind_text(plan.error().kind)};
    const HandRules& hands = rules.hands;
    Sentences sentences{plan_summary(rules, *plan) + '.'};
    if (hands.list.empty() && !is_planned_in_parts(rules)) {
        if (hands.turn_twice && turns_round(hands.pattern))
            sentences.push_back(tr("The hand at which the sizes turn round is played twice."));
        if (hands.step > 1)
            sentences.push_back(tr("The hands change by {} at a time.", cards_text(hands.step)));
        if (hands.repeat_smallest) sentences.push_back(tr("Each player deals the smallest hand."));
        if (hands.repeat_largest) sentences.push_back(tr("Each player deals the largest hand."));
        if (hands.repeat_when_short)
            sentences.push_back(tr("If the deck runs out, the largest deal is repeated."));
    }
    if (hands.forehead != Forehead::none && std::ranges::any_of(*plan, &PlannedHand::forehead)) {
        sentences.push_back(tr("{} is held on the forehead, seen by all but its owner.",
                               forehead_hands_text(hands.forehead)));
    }
    if (hands.target)
        sentences.push_back(
            tr("The hands are played again and again until somebody has {} points.", *hands.target));
    if (rules.end.out)
        sentences.push_back(tr("The hands are played again and again until one player is left."));
    std::ranges::move(about_special_rounds(rules, *plan), std::back_inserter(sentences));
    return sentences;
}

Sentences about_trump(const Rules& rules, const RoundRules& round) {
    const TrumpRules& trump = round.trump;
    switch (trump.method) {
        case TrumpMethod::none: return {tr("There is no trump.")};
        case TrumpMethod::fixed: return {tr("Trump is always {}.", suit_words(trump.suit.value_or(Trump{})))};
        case TrumpMethod::named:
            return {tr("Trump is named by {}.", role_words(rules, round.bidding, trump.named_by))};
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

std::string bidding_order_text(const BiddingRules& bidding) {
    if (bidding.together) return tr("Everyone bids at the same moment.");
    switch (bidding.first) {
        case FirstBidder::dealer: return tr("Players bid in turn, the dealer first.");
        case FirstBidder::chosen:
            return tr("Players bid in turn, and in each round the table settles who begins.");
        case FirstBidder::next: break;
    }
    return tr("Players bid in turn, the dealer last.");
}

std::string hook_text(const BiddingRules& bidding) {
    if (!bidding.hook || bidding.together)
        return bidding.forbid.empty() ? tr("The bids may add up to anything.") : "";
    const bool is_on_dealer = bidding.first == FirstBidder::next && !bidding.asked;
    if (bidding.hook_from == 1) {
        return is_on_dealer ? tr("The dealer may not make the bids add up to the hand size.")
                            : tr("The last to bid may not make the bids add up to the hand size.");
    }
    const std::string cards = cards_text(bidding.hook_from);
    return is_on_dealer
               ? tr("From {} up, the dealer may not make the bids add up to the hand size.", cards)
               : tr("From {} up, the last to bid may not make the bids add up to the hand size.", cards);
}

/// Without its `forbid` lines.
Sentences about_bidding(const Rules& rules, const BiddingRules& bidding) {
    if (bidding.asked == Formula("0")) return {who_bids_text(*bidding.asked)};
    Sentences sentences{bidding_order_text(bidding), bidding.asked ? who_bids_text(*bidding.asked) : "",
                        hook_text(bidding)};
    if (bidding.leads != Role::first_bidder)
        sentences.push_back(text::capitalised(tr("{} leads.", role_words(rules, bidding, bidding.leads))));
    return sentences;
}

void add_rule_texts(Sentences& sentences, const auto& entries) {
    for (const auto& entry : entries) sentences.push_back(rule_text_of(entry));
}

/// A line with its own reason or note does not show its formulas, so the tallies in them need no explaining.
bool is_in_a_formula_shown(const Rules& rules, const TallyRule& tally) {
    Rules shown = rules;
    shown.tallies.clear();
    std::erase_if(shown.scoring.then, [](const ThenLine& line) { return !line.note.empty(); });
    std::erase_if(shown.bidding.forbid, [](const ForbidLine& line) { return !line.why.empty(); });
    return uses_name(shown, tally.name);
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

Sentences about_winner(const Rules& rules) {
    const ScoringRules& scoring = rules.scoring;
    Sentences sentences = about_end(rules.end);
    if (!rules.end.out && rules.end.rank.empty())
        sentences.push_back(scoring.lowest_wins ? tr("The lowest total wins.")
                                                : tr("The highest total wins."));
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
    const Twists twists = twists_of(rules);
    const Rules written = without_twists(rules);

    Sentences bidding = about_bidding(rules, rules.bidding);
    std::ranges::move(bidding_twists_text(twists), std::back_inserter(bidding));
    add_rule_texts(bidding, written.bidding.forbid);

    Sentences scoring = about_scoring(rules.scoring);
    add_rule_texts(scoring, written.calls);
    add_rule_texts(scoring, written.scoring.then);
    std::ranges::move(scoring_twists_text(rules, twists), std::back_inserter(scoring));
    for (const TallyRule& tally : written.tallies) {
        if (is_in_a_formula_shown(written, tally)) scoring.push_back(rule_text_of(tally));
    }
    return {topic(tr("Hands"), about_hands(rules, players)),
            topic(tr("Scoring"), scoring),
            topic(tr("Bidding"), bidding),
            topic(tr("Trump"), about_trump(rules, rules_in_part(rules, std::nullopt))),
            topic(tr("Winner"), about_winner(rules)),
            topic(tr("Table"), about_table(rules, players))};
}

std::string part_text(const Rules& rules, PartNumber number) {
    const Part& part = rules.parts.at(index_of(number));
    if (!part.note.empty()) return as_sentence(tr_preset(part.note));
    const auto sentences_for = [&](std::optional<PartNumber> which) {
        const RoundRules round = rules_in_part(rules, which);
        Sentences all = about_trump(rules, round);
        std::ranges::move(about_bidding(rules, round.bidding), std::back_inserter(all));
        std::ranges::move(about_scoring(round.scoring), std::back_inserter(all));
        return all;
    };
    const Sentences ordinary = sentences_for(std::nullopt);
    Sentences own = sentences_for(number);
    std::erase_if(own,
                  [&](const std::string& sentence) { return std::ranges::count(ordinary, sentence) > 0; });
    add_rule_texts(own, part.own.bidding.forbid);
    add_rule_texts(own, part.own.scoring.then);
    if (part.forehead) own.push_back(tr("The cards are held on the forehead."));
    return joined(own, " ");
}

std::vector<std::string> hand_written_rules(const Rules& rules) {
    const Rules written = without_twists(rules);
    Sentences lines;
    if (is_planned_in_parts(written)) lines.push_back(tr("The sizes of the hands, and their order"));
    for (std::size_t i = 0; i < written.parts.size(); ++i) {
        const Part& part = written.parts[i];
        if (part.name.empty() && part_text(written, part_at(i)).empty()) continue;
        const std::string cards =
            part.cards.from.typeset() + (part.cards.to ? ".." + part.cards.to->typeset() : "");
        lines.push_back(joined({part.name.empty() ? tr("Hands of {}", cards) : tr_preset(part.name),
                                part_text(written, part_at(i))},
                               ": "));
    }
    if (written.bidding.asked) lines.push_back(who_bids_text(*written.bidding.asked));
    add_rule_texts(lines, written.bidding.forbid);
    add_rule_texts(lines, written.calls);
    for (const ThenLine& line : written.scoring.then)
        lines.push_back(joined({line.note.empty() ? "" : tr_preset(line.name), rule_text_of(line)}, ": "));
    add_rule_texts(lines, written.tallies);
    std::ranges::move(about_end({.out = written.end.out, .rank = written.end.rank}),
                      std::back_inserter(lines));
    return lines;
}

std::string plan_summary(const Rules& rules, const HandPlan& plan) {
    const std::vector<int> sizes = hand_sizes_in(plan);
    const auto [least, most] = std::ranges::minmax(sizes);
    const std::string rounds = trn("{} round", "{} rounds", count_of(plan));
    if (least == most) return tr("{} of {}", rounds, cards_text(most));
    if (is_planned_in_parts(rules)) return tr("{}, of {} to {} cards", rounds, least, most);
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

std::string advised_table(const Rules& rules) {
    const TableRules& table = rules.table;
    if (table.fewest_players == table.most_players) return tr("{} players", table.most_players);
    return tr("{} to {} players", table.fewest_players, table.most_players);
}

std::string role_words(const Rules& rules, const BiddingRules& bidding, Role role) {
    switch (role) {
        case Role::highest_bidder: return tr("the highest bidder");
        case Role::dealer: return tr("the dealer");
        case Role::second_bidder:
            if (bidding.first != FirstBidder::dealer) return tr("the second bidder");
            break;
        case Role::first_bidder:
            if (bidding.first == FirstBidder::dealer) return tr("the dealer");
            if (bidding.first == FirstBidder::chosen) return tr("the first bidder");
            break;
    }
    return rules.table.direction == Direction::clockwise ? tr("the player on the dealer’s left")
                                                         : tr("the player on the dealer’s right");
}

std::string scoring_text(const ScoringRules& scoring) {
    return joined(about_scoring(scoring), " ");
}

}  // namespace ohhell
