#include "app/present/prompt.hpp"

#include <algorithm>

#include "app/present/special_rounds.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"

namespace ohhell {
namespace {

std::string bids_so_far_text(int bid, int cards) {
    return tr("So far the bids add up to {}, with {} to win.", bid, tricks_text(cards));
}

std::string secret_bids_text() {
    return tr("The bids stay secret until the last is in.");
}

using ForbiddenBids = std::vector<refusal::ForbiddenBid>;

std::vector<int> numbers_of(const ForbiddenBids& forbidden) {
    std::vector<int> bids;
    for (const refusal::ForbiddenBid& each : forbidden) bids.push_back(each.bid);
    return bids;
}

std::string may_not_bid_text(const std::string& name, const Round& round, const ForbiddenBids& forbidden) {
    const std::vector<int> bids = numbers_of(forbidden);
    int lowest_left = 0;
    while (std::ranges::count(bids, lowest_left) > 0) ++lowest_left;
    if (count_of(bids) == round.cards)
        return tr("{} may not bid {}, so must bid {}", name, numbers_in_words(bids), lowest_left);
    return tr("{} may not bid {}", name, numbers_in_words(bids));
}

/// Each reason once.
std::string reasons_text(const Round& round, const ForbiddenBids& forbidden) {
    std::vector<std::string> reasons;
    for (const refusal::ForbiddenBid& each : forbidden) {
        const std::string reason = each.line
                                       ? as_sentence(reason_of(*each.line))
                                       : tr("The others have bid {}, and the bids may not add up to {}.",
                                            round.cards - each.bid, round.cards);
        if (std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
    }
    return joined(reasons, " ");
}

std::string deal_text(const Game& game, const Round& round) {
    return round.dealer ? tr("{} deals {} each.", game.name_of(*round.dealer), cards_text(round.cards)) : "";
}

Prompt prompt_to_change_bid(const Scorer& scorer, const Round& round, const Hand& hand) {
    const std::string& name = scorer.game().name_of(hand.who);
    const ForbiddenBids forbidden = scorer.forbidden_bids(hand.who);
    return {forbidden.empty() ? Tone::calm : Tone::reminder,
            scorer.live()->has_secret_bids() ? tr("Change {}’s bid?", name)
                                             : tr("Change {}’s bid of {}?", name, hand.bid.value()),
            forbidden.empty() ? "" : may_not_bid_text(name, round, forbidden) + '.',
            tr("Type the right bid, or choose another seat.")};
}

/// For a player whose turn it is, and who may bid anything.
Prompt prompt_for_free_bid(const Game& game, const Round& round, const Hand& hand, bool together) {
    const std::string& name = game.name_of(hand.who);
    const std::string so_far = bids_so_far_text(round.total(Phase::bid), round.cards);
    if (under_hook(game.rules, round) == hand.who && !awaits_first_bidder(game.rules, round))
        return {Tone::calm, tr("{} may bid anything", name), so_far};
    const std::string to_bid = together ? tr("What did {} bid?", name) : tr("{} to bid", name);
    if (round.begun()) return {Tone::calm, to_bid, so_far};
    if (round.forehead) {
        return {Tone::calm, tr("Forehead hand! {}", to_bid),
                round.cards == 1 ? tr("Hold your card on your forehead, and do not look at it.")
                                 : tr("The cards are held on the forehead.")};
    }
    return {Tone::calm, to_bid,
            joined({round.tie_break ? tr("The lead is tied, so there is another hand.") : "",
                    deal_text(game, round), together ? tr("Everyone bids at the same moment.") : ""},
                   " ")};
}

Prompt prompt_for_bid(const Scorer& scorer, const Round& round, const Hand& hand) {
    const Game& game = scorer.game();
    const std::string& name = game.name_of(hand.who);
    if (hand.has_no_bid)
        return {Tone::calm, tr("{} does not bid in this round", name), "", tr("Choose another seat.")};
    if (hand.bid) return prompt_to_change_bid(scorer, round, hand);

    const bool together = rules_in_part(game.rules, round.place.part).bidding.together;
    const bool is_to_be_chosen = !together && awaits_first_bidder(game.rules, round);
    if (const Participant awaited = round.awaited(Phase::bid).value();
        !together && !is_to_be_chosen && awaited != hand.who) {
        return {Tone::calm, tr("{} bids before {}", game.name_of(awaited), name), "",
                tr("Bids go in turn. Choose the seat that is to bid.")};
    }
    const ForbiddenBids forbidden = scorer.forbidden_bids(hand.who);
    if (is_to_be_chosen) {
        return {Tone::calm, tr("Who bids first?"),
                joined({deal_text(game, round), reasons_text(round, forbidden)}, " "),
                tr("Choose their seat, and type their bid.")};
    }
    if (forbidden.empty() && round.begun() && scorer.live()->has_secret_bids())
        return {Tone::calm, tr("What did {} bid?", name), secret_bids_text()};
    if (forbidden.empty()) return prompt_for_free_bid(game, round, hand, together);
    return {Tone::reminder, may_not_bid_text(name, round, forbidden),
            scorer.bid_was_withdrawn()
                ? tr("The change forbids the bid that {} made, so {} bids again.", name, name)
                : joined({round.begun() ? "" : deal_text(game, round), reasons_text(round, forbidden)}, " ")};
}

Prompt prompt_for_play(const Scorer& scorer, const Round& round, const Hand& first_to_count) {
    const Game& game = scorer.game();
    const Role role = rules_in_part(game.rules, round.place.part).bidding.leads;
    const Participant leader = round.in_role(role).value_or(round.hands.front().who);
    const std::string leads = tr("{} leads", game.name_of(leader));
    const std::string& first = game.name_of(first_to_count.who);
    // In a round with no bids, this shares the banner with the deal and the round's rules.
    if (!round.begun())
        return {Tone::calm, leads, deal_text(game, round), tr("Then enter {}’s tricks.", first)};
    return {Tone::calm, leads, "", tr("When the hand is over, enter how many tricks {} took.", first)};
}

Prompt prompt_for_trump(const Game& game, const Round& round) {
    return {Tone::reminder, tr("What is trump?"),
            joined({round.begun() ? "" : deal_text(game, round), tr("These rules need to know it.")}, " "),
            tr("Click the suit above, or type its letter.")};
}

/// Until its first entry, a special round says what it is.
Prompt with_announcement(Prompt prompt, const Rules& rules, const Round& round) {
    const auto special = special_round(rules, round.place.part);
    if (!special || round.begun()) return prompt;
    prompt.tone = Tone::reminder;
    // TRANSLATORS: the name of a special round, and then whose turn it is
    prompt.headline = tr("{}! {}", special->title, prompt.headline);
    prompt.detail = joined({part_text(rules, round.place.part.value()), prompt.detail}, " ");
    return prompt;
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
    const Rules& rules = scorer.game().rules;
    if (awaits_trump(rules, *round, round->phase()))
        return with_announcement(prompt_for_trump(scorer.game(), *round), rules, *round);
    if (scorer.stage() == Stage::playing)
        return with_announcement(prompt_for_play(scorer, *round, hand), rules, *round);
    Prompt prompt = scorer.cursor().phase == Phase::bid ? prompt_for_bid(scorer, *round, hand)
                                                        : prompt_for_tricks(scorer, *round, hand);
    if (scorer.stage() == Stage::bidding) prompt = with_announcement(prompt, rules, *round);
    if (scorer.tens() > 0) {
        prompt.detail.clear();
        prompt.instruction = tr("Now type the last digit: 0 makes {}.", scorer.tens());
    }
    return prompt;
}

Prompt prompt_for_watcher(const Scorer& scorer) {
    Prompt prompt = prompt_for(scorer);
    prompt.instruction.clear();
    const Round* round = scorer.round();
    if (scorer.message() || !scorer.live()->has_secret_bids() ||
        awaits_trump(scorer.game().rules, *round, Phase::bid))
        return prompt;
    std::vector<std::string> awaited;
    for (const Hand* hand : round->bidders()) {
        if (!hand->bid) awaited.push_back(scorer.game().name_of(hand->who));
    }
    constexpr int most_names = 2;
    const std::string headline = count_of(awaited) > most_names
                                     ? trn("Waiting for {} bid", "Waiting for {} bids", count_of(awaited))
                                     : tr("Waiting for {}", all_of(awaited));
    return with_announcement({Tone::calm, headline, secret_bids_text()}, scorer.game().rules, *round);
}

Prompt prompt_for_own_bid(const Scorer& scorer, Participant who) {
    if (scorer.message()) return prompt_for(scorer);
    const Game& game = scorer.game();
    const Round& round = *scorer.round();
    const ForbiddenBids forbidden = scorer.forbidden_bids(who);
    Prompt prompt{Tone::calm, tr("Your bid"), bids_so_far_text(round.total(Phase::bid), round.cards)};
    if (scorer.live()->has_secret_bids()) {
        prompt.detail = secret_bids_text();
    } else if (awaits_first_bidder(game.rules, round)) {
        return with_announcement(
            {Tone::calm, tr("Who bids first?"),
             joined({tr("If you do, tap your bid."), reasons_text(round, forbidden)}, " ")},
            game.rules, round);
    } else if (!round.begun()) {
        prompt.detail = deal_text(game, round);
    }
    if (!forbidden.empty())
        prompt = {Tone::reminder, tr("You may not bid {}", numbers_in_words(numbers_of(forbidden))),
                  reasons_text(round, forbidden)};
    if (round.forehead && !round.begun()) prompt.headline = tr("Forehead hand! {}", prompt.headline);
    return with_announcement(prompt, game.rules, round);
}

}  // namespace ohhell
