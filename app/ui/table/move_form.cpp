#include "app/ui/table/move_form.hpp"

#include <wx/utils.h>

#include "app/present/move_preview.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {

MoveForm::MoveForm(wxWindow* parent, const std::string& title, LiveGame& live)
    : FormDialog(parent, title),
      live_(live),
      game_(live.game()),
      standings_(standings_of(live.saved())),
      pace_(live.pace()),
      seen_(live.saved().revision),
      game_changes_(live.subscribe([this](const GameChange& /*change*/) { review(); })) {
    body().Add(grid_, wxSizerFlags().Expand());
}

void MoveForm::add(wxWindow* field) {
    add_field(*grid_, field);
    if (first_field_ == nullptr) first_field_ = field;
}

std::function<Participant()> MoveForm::add_player(const std::string& name,
                                                  const std::vector<Participant>& players,
                                                  std::optional<Participant> chosen) {
    auto* picker = new PlayerPicker(this, name, standings_, players, [this] { review(); });
    picker->choose(chosen.value_or(players.front()));
    add(picker);
    // More room below, so that two pickers do not run into each other.
    wxSizerItem* item = grid_->GetItem(picker);
    item->SetFlag(item->GetFlag() | wxBOTTOM);
    item->SetBorder(gap);
    return [picker] { return picker->chosen().value(); };
}

wxChoice* MoveForm::add_choice(const std::string& name, const std::vector<std::string>& choices) {
    wxChoice* list = make_choice(this, name, choices, [this] { review(); });
    add(list);
    return list;
}

wxTextCtrl* MoveForm::add_text(const std::string& name) {
    wxTextCtrl* field = make_text_field(this, name, 32, [this] { review(); });
    add(field);
    return field;
}

wxTextCtrl* MoveForm::add_number(const std::string& name) {
    wxTextCtrl* field = make_number_field(this, name, 32, [this] { review(); });
    add(field);
    return field;
}

wxCheckBox* MoveForm::add_check_box(const std::string& label) {
    wxCheckBox* box = make_check_box(this, label, [this] { review(); });
    grid_->AddSpacer(0);
    grid_->Add(box);
    return box;
}

void MoveForm::add_offers(wxTextCtrl& field, const std::vector<Offer>& offers) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const Offer& offer : offers) {
        const auto fill_in = [&field, value = offer.value] {
            field.SetValue(to_wx(value()));
            // So that Enter accepts the form, and does not press this button again.
            field.SetFocus();
        };
        row->Add(make_button(this, offer.label, fill_in, Look::chip),
                 wxSizerFlags().Border(wxRIGHT, gap / 2));
    }
    grid_->AddSpacer(0);
    grid_->Add(row);
}

void MoveForm::ask(const std::string& accept, Read read) {
    read_ = std::move(read);
    outcome_ = new Paragraph(this);
    // Room for three lines, so that the buttons stay put as the words change.
    auto* room = new wxBoxSizer(wxHORIZONTAL);
    room->Add(1, wxRound(4.3 * platform::text_pixels()));
    room->Add(outcome_, wxSizerFlags(1));
    body().Add(room, wxSizerFlags().Expand().Border(wxTOP, margin));
    finish(accept);
    review();
    first_field_->SetFocus();
    run();
}

void MoveForm::review() {
    if (!read_) return;
    const auto move = read_();
    // A bid from a phone can change what the move would do.
    const Game& present = live_.past_new_entries(seen_) != seen_ ? live_.game() : game_;
    Run outcome = plain("", ColourRole::muted);
    if (!move) {
        outcome = bold(move.error(), ColourRole::missed);
    } else if (const auto step = referee(present, *move)) {
        outcome.text = consequence_text(present, *step, pace_, now());
    } else {
        outcome = bold(message_for(step.error(), game_.players).text(), ColourRole::missed);
    }
    outcome_->show({outcome.text.empty() ? plain(hint_, ColourRole::muted) : outcome});
}

bool MoveForm::accept() {
    const auto move = read_();
    if (move && live_.play(*move, live_.past_new_entries(seen_))) return true;
    wxBell();  // review() has already said why
    return false;
}

}  // namespace ohhell::ui
