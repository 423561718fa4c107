#include "app/ui/table/move_form.hpp"

#include <wx/utils.h>

#include "app/present/move_preview.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

MoveForm::MoveForm(wxWindow* parent, const std::string& title, LiveGame& live)
    : FormDialog(parent, title), live_(live), game_(live.game()), seen_(live.saved().revision) {
    body().Add(make_heading(this, title), wxSizerFlags().Border(wxBOTTOM, margin));
    body().Add(grid_, wxSizerFlags().Expand());
}

std::function<Participant()> MoveForm::add_player(const std::string& name,
                                                  const std::vector<Participant>& players,
                                                  std::optional<Participant> chosen) {
    std::vector<std::string> names;
    for (const Participant who : players) names.push_back(game_.name_of(who));
    wxChoice* list = add_choice(name, names);
    if (const auto found = std::ranges::find(players, chosen); found != players.end())
        list->SetSelection(static_cast<int>(found - players.begin()));
    return [list, players] { return players.at(chosen_in(*list)); };
}

wxChoice* MoveForm::add_choice(const std::string& name, const std::vector<std::string>& choices) {
    wxChoice* list = make_choice(this, name, choices, [this] { review(); });
    add_field(*grid_, list);
    return list;
}

wxTextCtrl* MoveForm::add_text(const std::string& name) {
    wxTextCtrl* field = make_text_field(this, name, 32, [this] { review(); });
    add_field(*grid_, field);
    return field;
}

void MoveForm::add_below(wxSizer* more) {
    body().Add(more, wxSizerFlags().Expand().Border(wxTOP, gap));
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
    run();
}

void MoveForm::review() {
    if (!read_) return;
    const auto move = read_();
    if (!move) {
        outcome_->show({bold(move.error(), ColourRole::missed)});
    } else if (const auto step = referee(game_, *move)) {
        outcome_->show({plain(consequence_text(game_, *step), ColourRole::muted)});
    } else {
        outcome_->show({bold(message_for(step.error(), game_.players).text(), ColourRole::missed)});
    }
}

bool MoveForm::accept() {
    const auto move = read_();
    if (move && live_.play(*move, seen_)) return true;
    wxBell();  // review() has already said why
    return false;
}

}  // namespace ohhell::ui
