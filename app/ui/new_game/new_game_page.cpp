#include "app/ui/new_game/new_game_page.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_problem_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/store/game_list.hpp"

namespace ohhell::ui {

NewGamePage::NewGamePage(wxWindow* parent, Shell& shell) : Page(parent, shell), offer_(new Headline(this)) {
    Database& history = shell.history();
    offer_->SetMinSize({1, wxRound(4.2 * platform::text_pixels())});
    offer_->add(make_button(offer_, button_label(Command::resume), [this, &shell] {
        if (offered_) shell.play(shell.session().open(*offered_));
    }));
    seats_ = new SeatList(this, [this] { table_changed(); }, [this] { start(); });
    series_ = new SeriesPicker(this, history);
    picker_ = new RulesPicker(this, history, [this] {
        rules_picked_ = true;
        problem_->show({});
    });
    problem_ = new Paragraph(this);
    wxButton* start_button = make_command_button(this, Command::start_game, Look::primary);
    start_button->SetMinSize(start_button->GetMinSize() * 1.25);

    cards_ = new wxBoxSizer(wxHORIZONTAL);
    seats_->SetMinSize({1, 1});
    picker_->SetMinSize({1, 1});
    auto* table = new wxBoxSizer(wxVERTICAL);
    table->Add(seats_, wxSizerFlags(1).Expand());
    table->Add(series_, wxSizerFlags().Expand().Border(wxTOP, gap));
    cards_->Add(table, wxSizerFlags(9).Expand());
    cards_->Add(margin, margin);
    auto* bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(problem_, wxSizerFlags(1).CentreVertical().ReserveSpaceEvenIfHidden());
    bottom->Add(start_button, wxSizerFlags().CentreVertical().Border(wxLEFT, margin));
    auto* rules_and_start = new wxBoxSizer(wxVERTICAL);
    rules_and_start->Add(picker_, wxSizerFlags(1).Expand());
    rules_and_start->Add(bottom, wxSizerFlags().Expand().Border(wxTOP, gap));
    cards_->Add(rules_and_start, wxSizerFlags(10).Expand());
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(offer_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    all->Add(cards_, wxSizerFlags(1).Expand());
    SetSizer(all);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { Layout(); });

    NewGamePage::reload();
    const auto newest = list_games(history, {}, {.most = 1});
    if (const auto last = readable_game(newest.empty() ? std::nullopt : std::optional(newest.front().id))) {
        seats_->fill(rematch_seating(last->game()));
        // Seating them finds that game again only if nobody left it.
        follow_on_from(*last);
    }
}

bool NewGamePage::Layout() {
    // On a large screen the form keeps the size of a form.
    const double em = platform::text_pixels();
    wxSize size = GetClientSize() - wxSize(2 * margin, 2 * margin);
    size.DecTo({wxRound(90 * em), wxRound(54 * em)});
    size.IncTo({1, 1});
    cards_->SetOrientation(is_upright(*this) ? wxVERTICAL : wxHORIZONTAL);
    GetSizer()->SetDimension(wxRect(size).CentreIn(GetClientRect()).GetPosition(), size);
    return true;
}

void NewGamePage::choose(const Rules& rules) {
    rules_picked_ = true;
    picker_->choose(rules);
}

void NewGamePage::reload() {
    picker_->reload();
    seats_->set_known(known_players(shell().history(), Hidden::included));
    series_->reload();
    const auto open = game_left_open(shell().history());
    offered_ = open ? std::optional(open->id) : std::nullopt;
    if (open) {
        offer_->show(tr("A game is waiting at {}", winner_text(*open)),
                     joined({players_text(*open), tr_preset(open->rules_name), date_text(open->started),
                             tr("It stays in History if you start another")},
                            " · "));
    }
    offer_->Show(open.has_value());
    Layout();
}

CommandContext NewGamePage::command_context() {
    CommandContext context = Page::command_context();
    context.start_game = [this] { start(); };
    return context;
}

std::optional<SavedGame> NewGamePage::readable_game(std::optional<GameId> id) const {
    if (!id) return std::nullopt;
    try {
        return load_game(shell().history(), *id);
    } catch (const StoreError&) {
        return std::nullopt;  // it would only have filled in the form
    }
}

void NewGamePage::follow_on_from(const SavedGame& last) {
    if (!rules_picked_) picker_->choose(last.game().rules);
    series_->suggest(last.series);
}

void NewGamePage::table_changed() {
    if (problem_ == nullptr) return;  // still being built
    problem_->show({});
    picker_->set_players(seats_->players());
    const std::vector<Name> table = seats_->names_so_far();
    if (std::ranges::is_permutation(table, table_)) return;
    table_ = table;
    // Another table does not go on with a series unless it says so.
    series_->suggest(std::nullopt);
    if (count_of(table) < limits::min_players) return;
    if (const auto last = readable_game(last_game_of(shell().history(), table))) follow_on_from(*last);
}

void NewGamePage::start() {
    if (!IsShown()) return;  // a second Enter, queued behind the one that started the game
    auto seating = seats_->seating();
    if (!seating) {
        refuse(seating.error().text());
        return;
    }
    try {
        start_with(std::move(*seating));
    } catch (const StoreError& error) {
        refuse(tr("Not started. {}", message_for(error).text()));
    }
}

void NewGamePage::start_with(Seating seating) {
    GameSetup setup{picker_->rules(), std::move(seating)};
    if (!series_->fill_in(setup)) return wxBell();
    const auto started = shell().session().start(setup);
    if (started) {
        shell().play(*started);
        return;
    }
    const Refusal& refusal = started.error();
    if (const auto* twice = std::get_if<refusal::RepeatedName>(&refusal))
        seats_->focus_seat(twice->second_seat - 1);
    const auto* of_rules = std::get_if<RulesProblem>(&refusal);
    refuse(of_rules != nullptr ? rules_problem_kind_text(of_rules->kind) : message_for(refusal, {}).text());
}

void NewGamePage::refuse(const std::string& reason) {
    problem_->show({bold(reason, ColourRole::missed)});
    wxBell();
}

}  // namespace ohhell::ui
