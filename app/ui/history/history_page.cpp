#include "app/ui/history/history_page.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/history/game_commands.hpp"
#include "app/ui/history/paper_games_dialog.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

HistoryPage::HistoryPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      filters_(new FilterBar(this, shell.history(), FilterBar::Offers::everything, [this] { reload(); })),
      games_(new GameTable(this, shell.history(), [this] { show_chosen(); })),
      count_(new Label(this, wxALIGN_LEFT)),
      undo_(make_button(
          this, "↶ " + tr("Undo"), [this] { run(Command::undo); }, Look::chip)),
      years_(make_menu_button(this, tr("Go to year"), [this] { return year_entries(); })),
      bin_(make_button(this, tr("Bin"),
                       [this] { filters_->change([](GameFilter& filter) { filter.bin = !filter.bin; }); })),
      detail_(new GameDetail(this, shell)),
      empty_(new EmptyState(this, tr("No games yet"),
                            tr("Every game that you play is kept here, with its sheet and its chart."),
                            {{tr("Start a game"), [&shell] { shell.set_up_game(std::nullopt); }},
                             {tr("Add paper games…"),
                              [this, &shell] {
                                  add_paper_games(this, shell.history());
                                  reload();
                              }}})),
      no_match_(new EmptyState(this, tr("No games here"), "",
                               {{tr("Show all games"), [this] { filters_->clear(); }}})) {
    games_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) { show_chosen(); });
    games_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this, &shell](wxDataViewEvent& /*event*/) {
        const SavedGame* saved = game_in_view();
        if (saved != nullptr && !saved->binned && !saved->game().totals_only())
            shell.play(load_game(shell.history(), saved->id));
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

const SavedGame* HistoryPage::game_in_view() const {
    return detail_->IsShown() && detail_->saved() ? &*detail_->saved() : nullptr;
}

void HistoryPage::reload() {
    const GameFilter& filter = filters_->filter();
    games_->reload(filter);
    const int listed = static_cast<int>(games_->rows());
    const int binned = count_games(shell().history(), {.bin = true});
    const bool any = listed > 0 || binned > 0 || filter != GameFilter{};
    for (wxWindow* part : std::array<wxWindow*, 4>{filters_, games_, count_, years_}) part->Show(any);
    empty_->Show(!any);
    no_match_->Show(any && listed == 0);
    detail_->Show(listed > 0);
    undo_->Show(deleted_.has_value());
    bin_->Show(binned > 0 || filter.bin);
    relabel(*bin_, filter.bin ? tr("Leave the bin") : tr("Bin ({})", binned));
    set_highlighted(*bin_, filter.bin);
    count_->show({plain(filter.bin ? tr("{} in the bin", listed) : trn("{} game", "{} games", listed),
                        ColourRole::muted)});
    arrange();
    show_chosen();
}

void HistoryPage::take_focus() {
    empty_->IsShown() ? empty_->SetFocus() : games_->SetFocus();
}

bool HistoryPage::on_key(const wxKeyEvent& key) {
    if (key.ControlDown() && key.GetKeyCode() == 'F') {
        filters_->search()->SetFocus();
        return true;
    }
    if (key.GetKeyCode() != WXK_DELETE || !games_->HasFocus() || filters_->filter().bin) return false;
    if (can(Command::bin) && !shell().guard().key_is_held()) run(Command::bin);
    return true;
}

bool HistoryPage::can(Command command) const {
    if (command == Command::undo) return deleted_.has_value();
    if (command == Command::bin) return games_->chosen().has_value();
    const SavedGame* saved = game_in_view();
    return saved != nullptr && (command == Command::correct_round ? saved->game().previous_round().has_value()
                                                                  : can_run_on_game(command, *saved));
}

void HistoryPage::run(Command command) {
    if (!can(command)) return;  // a button's second click may be on its way when the button goes
    Database& history = shell().history();
    if (command == Command::undo) {
        const GameId id = deleted_.value();
        set_binned(history, id, false);
        deleted_.reset();
        games_->reload(filters_->filter());
        games_->choose(id);
    } else if (command == Command::bin) {
        const GameId id = games_->chosen().value().id;
        set_binned(history, id, !filters_->filter().bin);
        deleted_ = filters_->filter().bin ? std::nullopt : std::optional(id);
        shell().guard().scene_changed();
    } else if (command == Command::correct_round) {
        detail_->correct(game_in_view()->game().previous_round().value());
    } else {
        run_on_game(command, this, shell(), *game_in_view());
    }
    reload();
}

MenuEntries HistoryPage::year_entries() {
    MenuEntries entries;
    for (const int year : years_played(shell().history()))
        entries.push_back({std::to_string(year), [this, year] { games_->go_to_year(year); }});
    return entries;
}

void HistoryPage::show_chosen() {
    if (const auto game = games_->chosen()) detail_->show(game->id, filters_->filter().bin);
}

void HistoryPage::arrange() {
    wxRect box = GetClientRect().Deflate(margin);
    empty_->SetSize(box);
    const int half = (box.width - margin) / 2;
    // Long words or large text take the filters across the whole page.
    const bool across = filters_->GetSizer()->GetMinSize().x + 4 * platform::text_pixels() > half;
    if (across) filters_->SetSize(cut(box, wxTOP, years_->GetMinSize().y));
    wxRect left = cut(box, wxLEFT, half, margin);
    if (!across) filters_->SetSize(cut(left, wxTOP, years_->GetMinSize().y));
    wxRect foot = cut(left, wxBOTTOM, years_->GetMinSize().y);
    for (wxButton* button : {bin_, years_, undo_}) {
        if (button->IsShown()) button->SetSize(cut(foot, wxRIGHT, button->GetMinSize().x, gap / 2));
    }
    count_->place(foot, platform::text_pixels());
    games_->SetSize(left);
    detail_->SetSize(box);
    no_match_->SetSize(box);
}

}  // namespace ohhell::ui
