#include "app/present/prompt.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

Prompt prompt_for_dealer(const Scorer& scorer, const Round& round, const Hand& hand) {
    const std::string& name = scorer.game().name_of(hand.who);
    const int others = round.total(Phase::bid) - hand.bid.value_or(0);
    const auto forbidden = forbidden_bid(scorer.game().rules, round);
    if (!forbidden) {
        return {Tone::calm, tr("{} may bid anything", name),
                tr("{} bid so far, already over {}.", others, round.cards)};
    }
    return {Tone::reminder,
            round.cards == 1 ? tr("{} may not bid {}, so must bid {}", name, *forbidden, 1 - *forbidden)
                             : tr("{} may not bid {}", name, *forbidden),
            scorer.bid_was_withdrawn()
                ? tr("The changed bid forbids the one that {} made, so {} bids again.", name, name)
                : tr("{} bid so far. The bids may not add up to {}.", others, round.cards)};
}

Prompt prompt_for_bid(const Scorer& scorer, const Round& round, const Hand& hand) {
    const Game& game = scorer.game();
    const std::string& name = game.name_of(hand.who);
    const auto awaited = round.awaited(Phase::bid);
    const bool others_are_in = !awaited || awaited == hand.who;
    if (round.dealer == hand.who && others_are_in && game.rules.bidding.hooks(round.cards))
        return prompt_for_dealer(scorer, round, hand);
    if (hand.bid)
        return {Tone::calm, tr("Change {}’s bid of {}?", name, *hand.bid),
                tr("Type the right bid, or choose another seat.")};
    if (!game.rules.bidding.together && awaited && awaited != hand.who) {
        return {Tone::calm, tr("{} bids before {}", game.name_of(*awaited), name),
                tr("Bids go in turn. Choose the seat that is to bid.")};
    }

    const std::string to_bid =
        game.rules.bidding.together ? tr("What did {} bid?", name) : tr("{} to bid", name);
    if (round.begun()) {
        return {Tone::calm, to_bid,
                tr("{} bid so far, for {}", round.total(Phase::bid), tricks_text(round.cards))};
    }
    if (round.forehead)
        return {Tone::calm, tr("Forehead hand! {}", to_bid),
                tr("Hold your card on your forehead, and do not look at it.")};
    const std::string deals =
        round.dealer ? tr("{} deals {} each.", game.name_of(*round.dealer), cards_text(round.cards)) : "";
    return {Tone::calm, to_bid,
            joined({round.tie_break ? tr("The lead is tied, so there is another hand.") : "", deals,
                    game.rules.bidding.together ? tr("Everyone bids at the same moment.") : ""},
                   " ")};
}

Prompt prompt_for_tricks(const Scorer& scorer, const Round& round, const Hand& hand) {
    const std::string& name = scorer.game().name_of(hand.who);
    const int counted = round.total(Phase::tricks);
    if (round.complete() && is_miscounted(scorer.game().rules, round)) {
        return {Tone::alarm, message_for(refusal::Miscount{counted, round.cards}, {}).headline,
                tr("Choose a seat and type its tricks again, or let it stand.")};
    }
    if (round.complete()) {
        return {Tone::reminder, tr("{} of {}: is that all?", tricks_text(counted), round.cards),
                tr("If {} went to nobody, close the round. If not, type a seat’s tricks again.",
                   tricks_text(round.cards - counted))};
    }
    const std::string count = tr("{} of {} counted", counted, tricks_text(round.cards));
    return {Tone::tricks, tr("How many did {} take?", name),
            scorer.rest_can_have_none() ? tr("{}. Space: the rest took none", count) : count};
}

}  // namespace

Prompt prompt_for(const Scorer& scorer) {
    if (const auto& message = scorer.message()) return {Tone::alarm, message->headline, message->detail};
    const Round* round = scorer.round();
    if (round == nullptr) return {Tone::calm, verdict_text(scorer.game(), scorer.board())};

    const Hand& hand = *round->hand_of(scorer.cursor().who);
    Prompt prompt = scorer.cursor().phase == Phase::bid ? prompt_for_bid(scorer, *round, hand)
                                                        : prompt_for_tricks(scorer, *round, hand);
    if (scorer.tens() > 0) prompt.detail = tr("{} and…? Type the last digit.", scorer.tens());
    return prompt;
}

}  // namespace ohhell
