#include "app/present/phone_controls.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "app/present/entry_controls.hpp"
#include "app/present/round_heading.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/game/bidding.hpp"
#include "model/game/bonus.hpp"

namespace ohhell {
namespace {

std::vector<PhoneButton> buttons_for(const std::vector<CallFace>& calls) {
    std::vector<PhoneButton> buttons;
    for (const CallFace& call : calls) {
        const ScorerAction make = [call](Scorer& scorer) { scorer.make_call(call.who, call.name); };
        buttons.push_back({"call:" + call.name, joined({call.label, call.worth}, " "),
                           call.is_allowed ? make : nullptr,
                           call.is_made ? ButtonLook::chosen : ButtonLook::ordinary});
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

/// Some calls can only follow the bid. There is time for them until the next number goes in.
bool has_just_bid(const Scorer& scorer, const Hand& hand) {
    const Round& round = *scorer.round();
    if (!hand.bid || scorer.stage() == Stage::counting ||
        rules_in_part(scorer.game().rules, round.place.part).bidding.together)
        return false;
    const std::vector<const Hand*> bidders = round.bidders();
    return std::none_of(std::ranges::find(bidders, &hand) + 1, bidders.end(),
                        [](const Hand* later) { return later->bid.has_value(); });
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
    constexpr std::array steps{1, 5, 10, 50, -1, -5, -10, -50};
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
            each.play(bonus);
            if (!each.message()) each.ask_bonus(bonus.who);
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
        buttons.push_back({"trump:" + std::to_string(buttons.size()), choice.mark.front().text,
                           [trump = choice.trump](Scorer& each) { each.call_trump(trump); },
                           known == choice.trump ? ButtonLook::chosen : ButtonLook::ordinary,
                           trump_name(choice.trump)});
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

std::vector<PhoneButton> scorer_actions(const Scorer& scorer, const FooterFace& footer) {
    std::vector<PhoneButton> actions{
        {"undo", button_label(Command::undo), footer.can_undo ? ScorerAction(&Scorer::undo) : nullptr}};
    if (!footer.redo.empty()) actions.push_back({"redo", footer.redo, &Scorer::redo});
    if (const auto number = scorer.bonus_round()) {
        const Round& round = scorer.game().round(*number);
        const Participant who =
            round.hand_of(scorer.cursor().who) != nullptr ? scorer.cursor().who : round.hands.front().who;
        actions.push_back(
            {"bonus", button_label(Command::bonus), [who](Scorer& each) { each.ask_bonus(who); }});
    }
    if (const Cursor cursor = scorer.cursor(); scorer.has_chosen() && cursor.phase == Phase::tricks &&
                                               scorer.round() != nullptr &&
                                               scorer.round()->hand_of(cursor.who)->bid)
        actions.push_back(
            {"rebid", tr("Change the bid"), [cursor](Scorer& each) { each.choose(cursor.who, Phase::bid); }});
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

PhoneControls controls_for_seat(const Scorer& scorer, Participant who, std::optional<int> own_bid) {
    PhoneControls controls{prompt_for_watcher(scorer)};
    const Hand* hand = scorer.round() != nullptr ? scorer.round()->hand_of(who) : nullptr;
    if (hand == nullptr) return controls;
    const bool may_bid = may_bid_now(scorer, *hand);
    const bool is_own = !hand->bid || hand->bid == own_bid;
    if (may_bid || has_just_bid(scorer, *hand))
        controls.calls = buttons_for(
            call_faces(scorer, who, Phase::bid, is_own ? SecretCalls::shown : SecretCalls::hidden));
    if (!may_bid) return controls;

    controls.chosen = who;
    if (!hand->bid) controls.prompt = prompt_for_own_bid(scorer, who);
    controls.keypad = keypad_for(scorer, {who, Phase::bid});
    for (PhoneButton& key : controls.keypad) {
        if (key.look == ButtonLook::struck) key.action = nullptr;
    }
    if (hand->bid && is_own)
        controls.keypad.at(static_cast<std::size_t>(*hand->bid)).look = ButtonLook::chosen;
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
