#include "app/ui/game/footer.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"

namespace ohhell::ui {
namespace {

struct NextStep {
    std::string label;
    Action action;
};

NextStep next_step_for(const Scorer& scorer) {
    const Round* round = scorer.round();
    if (scorer.has_unsaved_entry()) return {tr("Try again"), &Scorer::try_again};
    if (round != nullptr && round->complete()) {
        return {
            is_miscounted(scorer.game().rules, *round) ? tr("Let it stand (L)") : tr("Close the round (L)"),
            &Scorer::let_stand};
    }
    if (scorer.can_let_stand()) return {tr("Let it stand (L)"), &Scorer::let_stand};
    if (scorer.rest_can_have_none()) return {tr("The rest took none"), &Scorer::rest_took_none};
    return {};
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

Footer::Footer(wxWindow* page, const Act& act)
    : undo_(new FittedButton(page, [act] { act(&Scorer::undo); })),
      redo_(new FittedButton(page, [act] { act(&Scorer::redo); })),
      // A copy, since acting changes what the next step is.
      next_step_(new FittedButton(page, [this, act] { act(Action(next_action_)); })),
      hint_(new Label(page, wxALIGN_RIGHT)) {}

void Footer::place(const wxRect& box) {
    box_ = box;
    arrange();
}

void Footer::show(const Scorer& scorer) {
    const GameLog& log = scorer.saved().log;
    const Step* undoable = log.undoable();
    undo_->show({undoable != nullptr ? plain("↶ " + tr("Undo {}", step_name(scorer.game(), *undoable)))
                                     : plain("↶ " + tr("Undo"), ColourRole::edge)});
    undo_->Enable(undoable != nullptr);
    redo_->show(log.redoable() != nullptr ? Text{plain("↷ " + tr("Redo"))} : Text{});

    const NextStep next = next_step_for(scorer);
    next_action_ = next.action;
    next_step_->show(next.action ? Text{bold(next.label, ColourRole::white)} : Text{}, Look::primary);
    hint_->show({plain(next.action ? "" : hint_for(scorer), ColourRole::muted)});
}

void Footer::arrange() {
    wxRect box = box_;
    const double pixels = 0.42 * box.height;
    // Undo keeps one width, so that clicking it again and again never misses.
    undo_->place(cut(box, wxLEFT, 13.5 * pixels), pixels);
    redo_->place(cut(box, wxLEFT, 5.5 * pixels), pixels);
    hint_->place(box, pixels);
    next_step_->place(cut(box, wxRIGHT, std::min<double>(box.width, 13 * pixels)), pixels);
}

}  // namespace ohhell::ui
