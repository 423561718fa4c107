#include "app/present/entry_controls.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

std::optional<Command> next_step_for(const Scorer& scorer) {
    if (scorer.has_unsaved_entry()) return Command::try_again;
    if (scorer.can_close_short_round()) return Command::close_round;
    if (scorer.can_let_stand()) return Command::let_stand;
    if (scorer.rest_can_have_none()) return Command::rest_took_none;
    return std::nullopt;
}

std::string hint_for(const Scorer& scorer) {
    constexpr int largest_digit = 9;
    const Round* round = scorer.round();
    if (round == nullptr) return {};
    if (scorer.cursor().phase == Phase::tricks)
        return tr("Enter: made it · ↑, or a second click, changes a bid");
    return round->cards > largest_digit ? tr("Type a number, or click it · + 0 is 10")
                                        : tr("Type a number, or click it");
}

}  // namespace

KeypadFace keypad_face(const Scorer& scorer) {
    const Round& round = scorer.game().round(scorer.game().current_round().value());
    const Cursor cursor = scorer.cursor();
    const bool dealer_bids = cursor.phase == Phase::bid && cursor.who == round.dealer;
    return {cursor.phase, round.cards,
            dealer_bids ? forbidden_bid(scorer.game().rules, round) : std::nullopt};
}

FooterFace footer_face(const Scorer& scorer) {
    const Step* undoable = scorer.saved().log.undoable();
    const auto next_step = next_step_for(scorer);
    return {.undo = undoable != nullptr ? tr("Undo {}", step_name(scorer.game(), *undoable))
                                        : button_label(Command::undo),
            .can_undo = undoable != nullptr,
            .redo = scorer.live()->can_redo() ? button_label(Command::redo) : "",
            .next_step = next_step,
            .hint = next_step ? "" : hint_for(scorer)};
}

}  // namespace ohhell
