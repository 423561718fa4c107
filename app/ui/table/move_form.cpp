#include "app/ui/table/move_form.hpp"

#include <wx/utils.h>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/platform/platform.hpp"
#include "model/game/scoreboard.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

std::string outcome_of(const Game& before, const Step& step) {
    Game after = before;
    for (const Fact& fact : step.facts) ohhell::apply(after, fact);
    const auto* event = step.find<Event>();
    if (event == nullptr) return {};
    if (step.move == MoveKind::adjust) {
        if (!after.round(event->round).closed) return tr("It counts when the round closes.");
        return tr("{}’s total becomes {}.", after.name_of(event->who),
                  points_text(Scoreboard(after).standing(event->who).total));
    }
    const std::string first = before.current_round() && before.current_round() != event->round
                                  ? tr("The hand in play is played out first.")
                                  : "";
    if (!after.has(event->round)) return joined({first, tr("The game then ends.")}, " ");

    constexpr std::size_t most_sizes = 20;
    std::vector<int> sizes;
    for (std::size_t i = index_of(event->round); i < after.rounds.size() && sizes.size() < most_sizes; ++i)
        sizes.push_back(after.rounds[i].cards);
    const bool more = index_of(event->round) + sizes.size() < after.rounds.size();
    return joined({first,
                   tr("{} deals round {}.", after.name_of(after.round(event->round).hands.back().who),
                      number_of(event->round)),
                   tr("Hands from then on: {}", number_list(sizes)) + (more ? "…" : ".")},
                  " ");
}

}  // namespace

MoveForm::MoveForm(wxWindow* parent, const std::string& title, Game game, SaveStep save)
    : FormDialog(parent, title), game_(std::move(game)), save_(std::move(save)) {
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
    const auto step = move ? referee(game_, *move) : Step{};
    if (move && step) {
        outcome_->show({plain(outcome_of(game_, *step), ColourRole::muted)});
    } else {
        outcome_->show({bold(move ? message_for(step.error(), game_.players).text() : move.error(),
                             ColourRole::missed)});
    }
}

bool MoveForm::accept() {
    const auto move = read_();
    const auto step = move ? referee(game_, *move) : Step{};
    if (!move || !step) {
        wxBell();  // review() has already said why
        return false;
    }
    if (!step->empty()) save_(*step);
    return true;
}

}  // namespace ohhell::ui
