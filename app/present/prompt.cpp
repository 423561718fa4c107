#include "app/present/prompt.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

std::string bids_so_far_text(int bid, int cards) {
    return tr("So far the bids add up to {}, with {} to win.", bid, tricks_text(cards));
}

Prompt prompt_for_dealer(const Scorer& scorer, const Round& round, const Hand& hand) {
    const std::string& name = scorer.game().name_of(hand.who);
    const int others = round.total(Phase::bid) - hand.bid.value_or(0);
    const auto forbidden = forbidden_bid(scorer.game().rules, round);
    if (!forbidden)
        return {Tone::calm, tr("{} may bid anything", name), bids_so_far_text(others, round.cards)};
    return {Tone::reminder,
            round.cards == 1 ? tr("{} may not bid {}, so must bid {}", name, *forbidden, 1 - *forbidden)
                             : tr("{} may not bid {}", name, *forbidden),
            scorer.bid_was_withdrawn()
                ? tr("The changed bid forbids the one that {} made, so {} bids again.", name, name)
                : tr("The others have bid {}, and the bids may not add up to {}.", others, round.cards)};
}

Prompt prompt_for_bid(const Scorer& scorer, const Round& round, const Hand& hand) {
    const Game& game = scorer.game();
    const std::string& name = game.name_of(hand.who);
    const auto awaited = round.awaited(Phase::bid);
    const bool others_are_in = !awaited || awaited == hand.who;
    const bool is_hooked = round.dealer == hand.who && others_are_in && game.rules.bidding.hooks(round.cards);
    if (hand.bid) {
        const auto forbidden = is_hooked ? forbidden_bid(game.rules, round) : std::nullopt;
        return {forbidden ? Tone::reminder : Tone::calm, tr("Change {}’s bid of {}?", name, *hand.bid),
                forbidden ? tr("{} may not bid {}", name, *forbidden) + '.' : "",
                tr("Type the right bid, or choose another seat.")};
    }
    if (is_hooked) return prompt_for_dealer(scorer, round, hand);
    if (!game.rules.bidding.together && !others_are_in) {
        return {Tone::calm, tr("{} bids before {}", game.name_of(*awaited), name), "",
                tr("Bids go in turn. Choose the seat that is to bid.")};
    }

    const std::string to_bid =
        game.rules.bidding.together ? tr("What did {} bid?", name) : tr("{} to bid", name);
    if (round.begun()) return {Tone::calm, to_bid, bids_so_far_text(round.total(Phase::bid), round.cards)};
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

Prompt prompt_for_play(const Scorer& scorer, const Round& round, const Hand& first_to_count) {
    const Game& game = scorer.game();
    const Participant leader = round.in_role(game.rules.bidding.leads).value_or(round.hands.front().who);
    return {Tone::calm, tr("{} leads", game.name_of(leader)), "",
            tr("When the hand is over, enter how many tricks {} took.", game.name_of(first_to_count.who))};
}

Prompt prompt_for_tricks(const Scorer& scorer, const Round& round, const Hand& hand) {
    const std::string& name = scorer.game().name_of(hand.who);
    const int counted = round.total(Phase::tricks);
    if (counted > round.cards || is_miscounted(scorer.game().rules, round)) {
        return {Tone::alarm, message_for(refusal::Miscount{counted, round.cards}, {}).headline, "",
                tr("Choose the seat that is wrong, and enter its tricks again.")};
    }
    if (round.complete()) {
        return {Tone::reminder,
                tr("That makes {} out of {}. Is that all?", tricks_text(counted), round.cards), "",
                tr("If {} went to nobody, close the round. If not, type a seat’s tricks again.",
                   tricks_text(round.cards - counted))};
    }
    Prompt prompt{Tone::tricks, tr("How many did {} take?", name)};
    if (const auto only = scorer.only_possible_tricks()) {
        prompt.detail = tr("It must be {}.", *only);
        prompt.instruction = tr("If that is right, press Space.");
    } else if (scorer.rest_can_have_none()) {
        prompt.detail = tr("Every trick has been counted.");
        prompt.instruction = tr("If the rest took none, press Space.");
    } else {
        prompt.detail = trn("{} trick is still to be counted.", "{} tricks are still to be counted.",
                            round.cards - counted);
    }
    return prompt;
}

}  // namespace

Prompt prompt_for(const Scorer& scorer) {
    if (const auto& message = scorer.message()) return {Tone::alarm, message->headline, message->detail};
    const Round* round = scorer.round();
    if (round == nullptr) return {Tone::calm, verdict_text(scorer.game(), scorer.board())};
    if (const auto who = scorer.bonus_for()) {
        return {Tone::calm, tr("What is {}’s bonus?", scorer.game().name_of(*who)),
                tr("It counts for round {}.", number_of(scorer.bonus_round().value()))};
    }

    const Hand& hand = *round->hand_of(scorer.cursor().who);
    if (scorer.stage() == Stage::playing) return prompt_for_play(scorer, *round, hand);
    Prompt prompt = scorer.cursor().phase == Phase::bid ? prompt_for_bid(scorer, *round, hand)
                                                        : prompt_for_tricks(scorer, *round, hand);
    if (scorer.tens() > 0) {
        prompt.detail.clear();
        prompt.instruction = tr("Now type the last digit: 0 makes {}.", scorer.tens());
    }
    return prompt;
}

}  // namespace ohhell
