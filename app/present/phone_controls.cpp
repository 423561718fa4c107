#include "app/present/phone_controls.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "app/present/entry_controls.hpp"
#include "app/present/round_heading.hpp"
#include "app/present/suit_colours.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"

namespace ohhell {
namespace {

std::vector<PhoneButton> buttons_for(const std::vector<CallFace>& calls,
                                     SecretCalls secrets = SecretCalls::hidden) {
    std::vector<PhoneButton> buttons;
    for (const CallFace& call : calls) {
        const ScorerAction make = [call, secrets](Scorer& scorer) {
            scorer.make_call(call.who, call.name, secrets);
        };
        buttons.push_back({.id = "call:" + call.name,
                           .label = call.label,
                           .action = call.is_allowed ? make : nullptr,
                           .look = call.is_made ? ButtonLook::chosen : ButtonLook::ordinary,
                           .detail = call.worth.empty() ? "" : tr("{} each", call.worth)});
    }
    return buttons;
}

/// A button for each number from 0 to the hand size.
std::vector<PhoneButton> keypad_for(const Scorer& scorer, Cursor cursor) {
    const RoundNumber round = scorer.game().current_round().value();
    std::vector<PhoneButton> keys;
    for (int number = 0; number <= scorer.round()->cards; ++number) {
        const Enter entry{round, cursor.who, cursor.phase, number};
        keys.push_back({.id = "number:" + std::to_string(number),
                        .label = std::to_string(number),
                        .action = [entry](Scorer& each) { each.play(entry); },
                        .number = number});
    }
    if (cursor.phase == Phase::bid) {
        for (const refusal::ForbiddenBid& forbidden : scorer.forbidden_bids(cursor.who))
            keys.at(static_cast<std::size_t>(forbidden.bid)).look = ButtonLook::struck;
    }
    return keys;
}

bool may_bid_now(const Scorer& scorer, const Hand& hand) {
    const Rules& rules = scorer.game().rules;
    const Round& round = *scorer.round();
    if (hand.has_no_bid || awaits_trump(rules, round, Phase::bid)) return false;
    return scorer.live()->has_secret_bids() || awaits_first_bidder(rules, round) ||
           round.awaited(Phase::bid) == hand.who;
}

/// Whether no number has gone in since this player's bid.
bool has_just_bid(const Scorer& scorer, const Hand& hand) {
    const Round& round = *scorer.round();
    if (!hand.bid || scorer.stage() == Stage::counting ||
        rules_in_part(scorer.game().rules, round.place.part).bidding.together)
        return false;
    const std::vector<const Hand*> bidders = round.bidders();
    return std::none_of(std::ranges::find(bidders, &hand) + 1, bidders.end(),
                        [](const Hand* later) { return later->bid.has_value(); });
}

/// A call whose rule looks at the bid cannot be made before it.
bool follows_bid(const Rules& rules, const CallFace& call) {
    return rules.find_call(call.name)->allowed.value_or(Formula()).uses("bid");
}

/// A row for each player with a hand in that round.
std::vector<PhoneButton> choices_in(const Scorer& scorer, const Round& round,
                                    void (*choose)(Scorer&, Participant)) {
    std::vector<PhoneButton> choices;
    for (const Hand& hand : round.hands)
        choices.push_back({choice_id(hand.who), scorer.game().name_of(hand.who),
                           [choose, who = hand.who](Scorer& each) { choose(each, who); }});
    return choices;
}

void offer_bonuses(PhoneControls& controls, const Scorer& scorer, Participant who) {
    constexpr std::array steps{-10, -1, 1, 5, 10, 50};
    const RoundNumber number = scorer.bonus_round().value();
    const Round& round = scorer.game().round(number);
    const Points so_far = round.hand_of(who)->bonus;
    controls.chosen = who;
    controls.calls = buttons_for(call_faces(scorer, who, Phase::tricks));
    controls.choices =
        choices_in(scorer, round, [](Scorer& each, Participant other) { each.ask_bonus(other); });
    controls.actions = {{"done", tr("Done"), &Scorer::clear, ButtonLook::prominent}};
    if (!scorer.message()) {
        const Points whole = whole_bonus(scorer.game().rules, *round.hand_of(who));
        controls.prompt = {
            Tone::calm, tr("{}’s bonus: {}", scorer.game().name_of(who), whole == 0 ? "0" : gain_text(whole)),
            tr("It counts for round {}.", number_of(number))};
    }
    if (!takes_bonuses(scorer.game().rules, round)) return;
    for (const int step : steps) {
        const auto give = [bonus = GiveBonus{number, who, so_far + step}](Scorer& each) {
            each.give_part_of_bonus(bonus);
        };
        controls.keypad.push_back({"bonus:" + std::to_string(step), gain_text(step), give});
    }
}

/// They are offered until trump is known, and can be changed until the tricks are counted.
std::vector<PhoneButton> trump_buttons(const Scorer& scorer) {
    std::vector<PhoneButton> buttons;
    const std::optional<Trump>& known = scorer.round()->trump;
    if (known && scorer.stage() == Stage::counting) return buttons;
    for (const TrumpChoice& choice : round_heading(scorer.game()).trump_choices) {
        buttons.push_back(
            {.id = "trump:" + std::to_string(buttons.size()),
             .label = choice.mark.front().text,
             .action = [trump = choice.trump](Scorer& each) { each.call_trump(trump); },
             .look = is_red(choice.trump.standard_suit()) ? ButtonLook::red : ButtonLook::ordinary,
             .spoken = trump_name(choice.trump),
             .detail = trump_name(choice.trump)});
        if (known == choice.trump) buttons.back().look = ButtonLook::chosen;
    }
    return buttons;
}

/// What the scorer most likely wants next, if that is not a number.
std::optional<PhoneButton> next_step_button(const Scorer& scorer, const FooterFace& footer) {
    if (footer.next_step == Command::try_again)
        return {{"again", button_label(Command::try_again), &Scorer::try_again, ButtonLook::prominent}};
    if (footer.next_step == Command::close_round)
        return {{"close", tr("Close the round"), &Scorer::let_stand, ButtonLook::prominent}};
    if (footer.next_step == Command::let_stand) return {{"stand", tr("Let it stand"), &Scorer::let_stand}};
    if (footer.next_step == Command::finish_count)
        return {{"none", button_label(Command::finish_count), &Scorer::finish_count, ButtonLook::prominent}};
    if (footer.made_it.empty()) return std::nullopt;
    return {{"made", tr("Made the bid"), [who = scorer.cursor().who](Scorer& each) { each.made_it(who); }}};
}

/// Once the bids are in, a scorer who has picked a player may want their bid, and not their tricks.
std::optional<PhoneButton> button_to_change_bid(const Scorer& scorer) {
    const Cursor cursor = scorer.cursor();
    if (scorer.round() == nullptr || !scorer.has_chosen() || cursor.phase != Phase::tricks ||
        !scorer.round()->hand_of(cursor.who)->bid)
        return std::nullopt;
    return {{"rebid", tr("Change the bid"), [cursor](Scorer& each) { each.choose(cursor.who, Phase::bid); }}};
}

/// They keep their places, so that none moves under a finger.
std::vector<PhoneButton> scorer_actions(const Scorer& scorer, const FooterFace& footer) {
    const PhoneButton undo{.id = undo_id,
                           .label = button_label(Command::undo),
                           .action = footer.can_undo ? ScorerAction(&Scorer::undo) : nullptr,
                           .detail = footer.last_step};
    const PhoneButton redo{redo_id, button_label(Command::redo),
                           footer.redo.empty() ? nullptr : ScorerAction(&Scorer::redo)};
    std::vector<PhoneButton> actions{undo, button_to_change_bid(scorer).value_or(redo)};
    if (const auto number = scorer.bonus_round()) {
        const Round& round = scorer.game().round(*number);
        const Participant who =
            round.hand_of(scorer.cursor().who) != nullptr ? scorer.cursor().who : round.hands.front().who;
        actions.push_back(
            {"bonus", button_label(Command::bonus), [who](Scorer& each) { each.ask_bonus(who); }});
    }
    if (const auto next = next_step_button(scorer, footer)) actions.push_back(*next);
    return actions;
}

}  // namespace

const PhoneButton* PhoneControls::find(const std::string& id) const {
    for (const auto* group : {&trumps, &calls, &keypad, &actions, &choices}) {
        if (const auto found = std::ranges::find(*group, id, &PhoneButton::id); found != group->end())
            return &*found;
    }
    return nullptr;
}

std::string choice_id(Participant who) {
    return "choose:" + std::to_string(index_of(who));
}

PhoneControls controls_for_seat(const Scorer& scorer, Participant who, const std::set<int>& own_bids) {
    PhoneControls controls{prompt_for_watcher(scorer)};
    const Hand* hand = scorer.round() != nullptr ? scorer.round()->hand_of(who) : nullptr;
    if (hand == nullptr) return controls;
    std::vector<CallFace> calls = call_faces(scorer, who, Phase::bid, SecretCalls::shown);
    if (!may_bid_now(scorer, *hand)) {
        std::erase_if(calls, [&](const CallFace& call) { return !follows_bid(scorer.game().rules, call); });
        if (has_just_bid(scorer, *hand)) controls.calls = buttons_for(calls);
        return controls;
    }
    // A secret bid that was entered elsewhere is neither shown nor changed here.
    if (hand->bid && !own_bids.contains(*hand->bid)) {
        controls.prompt.detail = tr("Your bid is in. Only whoever keeps score can change it.");
        return controls;
    }

    controls.calls = buttons_for(calls, SecretCalls::shown);
    controls.chosen = who;
    if (!hand->bid) controls.prompt = prompt_for_own_bid(scorer, who);
    controls.keypad = keypad_for(scorer, {who, Phase::bid});
    for (PhoneButton& key : controls.keypad) {
        if (key.look == ButtonLook::struck) key.action = nullptr;
    }
    if (hand->bid) controls.keypad.at(static_cast<std::size_t>(*hand->bid)).look = ButtonLook::chosen;
    return controls;
}

PhoneControls controls_for_scorer(const Scorer& scorer, const Standings& standings) {
    PhoneControls controls{prompt_for(scorer)};
    // The other instructions are about the laptop's keys.
    const bool is_played = scorer.round() != nullptr && scorer.stage() == Stage::playing &&
                           !awaits_trump(scorer.game().rules, *scorer.round(), Phase::tricks);
    if (!is_played) controls.prompt.instruction.clear();
    if (const auto who = scorer.bonus_for()) {
        offer_bonuses(controls, scorer, *who);
        return controls;
    }
    controls.actions = scorer_actions(scorer, footer_face(scorer, standings));
    if (scorer.round() == nullptr) return controls;

    const Cursor cursor = scorer.cursor();
    controls.chosen = cursor.who;
    const std::string& name = scorer.game().name_of(cursor.who);
    const bool needs_name = controls.prompt.tone == Tone::alarm || scorer.round()->complete() ||
                            awaits_first_bidder(scorer.game().rules, *scorer.round());
    if (needs_name)
        controls.prompt.instruction = tr("The keypad is for {}. Tap another player to change that.", name);
    controls.trumps = trump_buttons(scorer);
    if (cursor.phase == Phase::bid) controls.calls = buttons_for(call_faces(scorer, cursor.who, Phase::bid));
    controls.keypad = keypad_for(scorer, cursor);
    if (const auto only = scorer.only_possible_tricks())
        controls.keypad.at(static_cast<std::size_t>(*only)).look = ButtonLook::prominent;
    controls.choices =
        choices_in(scorer, *scorer.round(), [](Scorer& each, Participant who) { each.choose(who); });
    return controls;
}

}  // namespace ohhell
