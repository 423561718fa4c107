#include "app/present/round_heading.hpp"

#include "app/present/command_table.hpp"
#include "app/present/special_rounds.hpp"
#include "app/present/suit_colours.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"
#include "model/game/dealing.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::string round_text(const Game& game, RoundNumber number) {
    if (game.round(number).tie_break) return tr("Tie-break");
    if (const auto target = game.rules.hands.target)
        return tr("Round {}, playing to {}", number_of(number), *target);
    if (is_open_ended(game)) return tr("Round {}", number_of(number));
    if (number_of(number) == count_of(game.rounds)) return tr("Last round");
    return tr("Round {} of {}", number_of(number), game.rounds.size());
}

std::string balance_text(const Round& round) {
    const int over = round.total(Phase::bid) - round.cards;
    if (over == 0) return tr("Even");
    return over > 0 ? tr("{} over", over) : tr("{} under", -over);
}

TitleAndDetail known_trump(const Trump& trump) {
    if (trump.is_none()) return {trump_name(trump), tr("this round")};
    return {trump_name(trump), trump.standard_suit() ? tr("are trump") : tr("is trump")};
}

TitleAndDetail unknown_trump(const Game& game, const Round& round) {
    const Rules& rules = game.rules;
    const RoundRules in_force = rules_in_part(rules, round.place.part);
    if (in_force.trump.method != TrumpMethod::named) {
        const bool is_needed =
            awaits_trump(rules, round, Phase::bid) || awaits_trump(rules, round, Phase::tricks);
        return {tr("Trump?"), is_needed ? tr("click it: the rules need it") : tr("click it, if you like")};
    }
    const auto namer =
        awaits_first_bidder(rules, round) ? std::nullopt : round.in_role(in_force.trump.named_by);
    return {tr("Trump?"),
            tr("{} names it",
               namer ? game.name_of(*namer) : role_words(rules, in_force.bidding, in_force.trump.named_by))};
}

Text button_mark(const Rules& rules, const Trump& trump) {
    Text mark{bold(trump_mark(rules, trump), colour_on_card(trump), trump.standard_suit() ? 1.15 : 0.8)};
    for (const TrumpKey& each : trump_keys(rules)) {
        if (each.trump == trump && !text::fold(trump.name).starts_with(each.key.character))
            mark.push_back(plain('(' + key_text(each.key) + ')', ColourRole::card_black, 0.55));
    }
    return mark;
}

}  // namespace

RoundHeading round_heading(const Game& game) {
    const Rules& rules = game.rules;
    const RoundNumber number = game.current_round().value();
    const Round& round = game.round(number);
    const bool set_by_rules = ruled_trump(rules, number, round.planned(), count_of(round.hands)).has_value();

    RoundHeading heading;
    std::string kind = round.forehead ? tr("on the forehead") : tr_preset(rules.name);
    if (const auto special = special_round(rules, round.place.part))
        kind = special->mark + ' ' + special->title;
    heading.cards = {cards_text(round.cards), joined({round_text(game, number), kind}, " · ")};
    if (round.all_in(Phase::bid) && !round.bidders().empty())
        heading.bids = {balance_text(round), trn("{} trick bid, {} to win", "{} tricks bid, {} to win",
                                                 round.total(Phase::bid), round.cards)};
    if (round.trump) {
        heading.trump_card = {bold(trump_mark(rules, *round.trump), colour_on_card(*round.trump),
                                   round.trump->standard_suit() ? 1 : 0.6)};
    }
    heading.trump = round.trump ? known_trump(*round.trump) : unknown_trump(game, round);
    if (set_by_rules) return heading;
    for (const Trump& trump : trump_choices(rules.table.suits)) {
        heading.trump_choices.push_back({trump, button_mark(rules, trump), trump_tip(rules, trump)});
    }
    return heading;
}

}  // namespace ohhell
