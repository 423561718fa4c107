#include "app/ui/history/history_page.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/platform/platform.hpp"

namespace ohhell::ui {

HistoryPage::HistoryPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      filters_(new FilterBar(this, shell.history(), FilterBar::Offers::everything, [this] { reload(); })),
      link_title_(new Label(this, wxALIGN_LEFT)),
      leave_link_(make_button(
          this, tr("Show all games"), [this] { show_all(); }, Look::chip)),
      games_(new GameTable(this, shell.history(), [this] { show_chosen(); })),
      count_(new Label(this, wxALIGN_LEFT)),
      undo_(make_button(
          this, "↶ " + button_label(Command::undo), [this] { run(Command::undo); }, Look::chip)),
      years_(make_menu_button(this, tr("Go to year"), [this] { return year_entries(); })),
      bin_(make_button(this, tr("Bin"),
                       [this] { filters_->change([](GameFilter& filter) { filter.bin = !filter.bin; }); })),
      detail_(new GameDetail(this, shell, [this] { out_of_date_ = true; })),
      empty_(new EmptyState(this, tr("No games yet"),
                            tr("Every game that you play is kept here, with its sheet and its chart."),
                            {{tr("Start a game"), [this] { run(Command::new_game); }},
                             {button_label(Command::paper_games), [this] { run(Command::paper_games); }}})),
      no_match_(
          new EmptyState(this, tr("No games here"), "", {{tr("Show all games"), [this] { show_all(); }}})) {
    games_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) { show_chosen(); });
    games_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent& /*event*/) { run(Command::resume); });
    // Not at once: the change may come from a form that is still open, or from play on the Game page.
    Bind(wxEVT_IDLE, [this](wxIdleEvent& /*event*/) {
        if (out_of_date_ && IsShownOnScreen() && !platform::is_nested()) reload();
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

std::shared_ptr<LiveGame> HistoryPage::live_game() const {
    return detail_->IsShown() ? detail_->game() : nullptr;
}

void HistoryPage::show_only(const GameLink& link) {
    link_title_->show({bold(link.title)});
    filters_->start_from({.ids = link.games});
}

void HistoryPage::show_all() {
    filters_->start_from({});
    // The button that had the focus is gone.
    take_focus();
}

void HistoryPage::reload() {
    out_of_date_ = false;
    const GameFilter& filter = filters_->filter();
    games_->reload(filter);
    const int listed = static_cast<int>(games_->rows());
    const int binned = count_games(shell().history(), {.bin = true});
    const bool any = listed > 0 || binned > 0 || filter != GameFilter{};
    for (wxWindow* part : std::array<wxWindow*, 4>{filters_, games_, count_, years_}) part->Show(any);
    link_title_->Show(filter.ids.has_value());
    leave_link_->Show(filter.ids.has_value());
    empty_->Show(!any);
    no_match_->Show(any && listed == 0);
    detail_->Show(listed > 0);
    undo_->Show(selection_.deleted_last.has_value());
    bin_->Show(binned > 0 || filter.bin);
    relabel(*bin_, filter.bin ? tr("Leave the bin") : tr("Bin ({})", binned));
    set_highlighted(*bin_, filter.bin);
    count_->show({plain(filter.bin ? tr("{} in the bin", listed) : trn("{} game", "{} games", listed),
                        ColourRole::muted)});
    arrange();
    show_chosen();
}

void HistoryPage::take_focus() {
    if (empty_->IsShown()) {
        empty_->SetFocus();
    } else {
        games_->SetFocus();
    }
}

bool HistoryPage::on_key(const wxKeyEvent& event) {
    // Outside the list, Delete belongs to the search field.
    if (!event.ControlDown() && !games_->HasFocus()) return false;
    return Page::on_key(event);
}

CommandContext HistoryPage::command_context() {
    const auto chosen = games_->chosen();
    selection_.chosen = chosen ? std::optional(chosen->id) : std::nullopt;
    selection_.shows_bin = filters_->filter().bin;
    CommandContext context = Page::command_context();
    context.list = &selection_;
    context.focus_search = [this] { filters_->search()->SetFocus(); };
    return context;
}

void HistoryPage::run_with(Command command, const CommandContext& context) {
    const ListSelection before = selection_;
    Page::run_with(command, context);
    if (selection_ == before) return;
    // A game has been deleted or brought back.
    if (const auto wanted = selection_.chosen) {
        games_->reload(filters_->filter());
        games_->choose(*wanted);
    }
    shell().guard().scene_changed();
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
    wxRect left =
        is_upright(*this) ? cut(box, wxTOP, 0.38 * box.height, margin) : cut(box, wxLEFT, half, margin);
    if (!across) filters_->SetSize(cut(left, wxTOP, years_->GetMinSize().y));
    if (leave_link_->IsShown()) {
        wxRect row = cut(left, wxTOP, leave_link_->GetMinSize().y);
        leave_link_->SetSize(cut(row, wxRIGHT, leave_link_->GetMinSize().x));
        link_title_->place(row, 1.15 * platform::text_pixels());
    }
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
