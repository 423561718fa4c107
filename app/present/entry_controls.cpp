#include "app/present/entry_controls.hpp"

#include <algorithm>

#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

constexpr std::size_t letters_on_a_button = 15;

std::optional<Command> next_step_for(const Scorer& scorer) {
    if (scorer.has_unsaved_entry()) return Command::try_again;
    if (scorer.can_close_short_round()) return Command::close_round;
    if (scorer.can_let_stand()) return Command::let_stand;
    if (scorer.rest_can_have_none() && !scorer.only_possible_tricks() && !scorer.bonus_for())
        return Command::finish_count;
    return std::nullopt;
}

/// "Press B for “Bid blind”."
std::string call_keys_hint(const Scorer& scorer) {
    const std::vector<CallFace> calls = call_faces(scorer, scorer.cursor().who, Phase::bid);
    if (scorer.stage() != Stage::bidding || count_of(calls) > most_calls_on_a_seat) return {};
    std::vector<std::string> hints;
    for (const CallFace& call : calls) {
        if (call.key && call.is_allowed)
            hints.push_back(tr("Press {} for “{}”.", key_text(*call.key),
                               label_of(*scorer.game().rules.find_call(call.name))));
    }
    return joined(hints, " ");
}

std::string hint_for(const Scorer& scorer) {
    constexpr int largest_digit = 9;
    const Round* round = scorer.round();
    if (round == nullptr) return {};
    if (scorer.bonus_for()) {
        if (call_faces(scorer, *scorer.bonus_for(), Phase::tricks).empty())
            return tr("Type the points, and then press Enter.");
        return tr("Each click counts one more. Then press Enter.");
    }
    if (const std::string keys = call_keys_hint(scorer); !keys.empty())
        return joined({keys, round->cards > largest_digit ? tr("For 10, press + and then 0.") : ""}, " ");
    if (round->cards > largest_digit) return tr("For 10, press + and then 0.");
    if (scorer.cursor().phase == Phase::bid) return tr("Type the bid, or click it.");
    const bool has_bid = !round->hand_of(scorer.cursor().who)->has_no_bid;
    return scorer.stage() == Stage::counting && has_bid ? tr("To change a bid, press ↑.") : "";
}

/// That somebody has made a call is as secret as their bid.
std::string name_to_show(const Scorer& scorer, const std::vector<std::string>& names, const Step& step) {
    if (!scorer.live()->has_secret_bids()) return step_name(names, step);
    if (const auto* entry = step.find<Enter>(); entry != nullptr && entry->phase == Phase::bid)
        return tr("{}’s entry", names.at(index_of(entry->who)));
    if (const auto* call = step.find<MakeCall>()) return tr("{}’s entry", names.at(index_of(call->who)));
    return step_name(names, step);
}

std::string made_it_label(const Scorer& scorer, const Standings& standings) {
    if (!scorer.has_all_bids() || scorer.cursor().phase != Phase::tricks || scorer.bonus_for()) return {};
    if (scorer.round()->hand_of(scorer.cursor().who)->has_no_bid) return {};
    const auto only_possible = scorer.only_possible_tricks();
    if (only_possible && only_possible != scorer.round()->hand_of(scorer.cursor().who)->bid) return {};
    return tr("{} made the bid", standings.of(scorer.cursor().who).name.within(letters_on_a_button));
}

}  // namespace

KeypadFace keypad_face(const Scorer& scorer) {
    const Round& round = scorer.game().round(scorer.game().current_round().value());
    const Cursor cursor = scorer.cursor();
    KeypadFace face{cursor.phase, round.cards, {}, scorer.only_possible_tricks()};
    if (cursor.phase == Phase::bid) {
        for (const refusal::ForbiddenBid& forbidden : scorer.forbidden_bids(cursor.who))
            face.forbidden.push_back(forbidden.bid);
    }
    if (std::ranges::count(scorer.game().rules.calls, false, &CallRule::after) > most_calls_on_a_seat)
        face.calls = call_faces(scorer, cursor.who, Phase::bid);
    return face;
}

FooterFace footer_face(const Scorer& scorer, const Standings& standings) {
    std::vector<std::string> names;
    for (const Participant who : scorer.game().participants())
        names.push_back(standings.of(who).name.within(letters_on_a_button));
    const Step* undoable = scorer.saved().log.undoable();
    const auto next_step = next_step_for(scorer);
    const std::string last_step = undoable != nullptr ? name_to_show(scorer, names, *undoable) : "";
    return {.undo = undoable != nullptr ? tr("Undo {}", last_step) : button_label(Command::undo),
            .last_step = last_step,
            .can_undo = undoable != nullptr,
            .redo = scorer.live()->can_redo() ? button_label(Command::redo) : "",
            .next_step = next_step,
            .next_step_is_foul = next_step == Command::let_stand,
            .hint = next_step ? "" : hint_for(scorer),
            .made_it = made_it_label(scorer, standings)};
}

}  // namespace ohhell
