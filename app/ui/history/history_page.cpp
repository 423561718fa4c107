#include "app/ui/history/history_page.hpp"

#include "app/ui/platform/gtk.hpp"
#include "app/ui/table/log_dialog.hpp"
#include "app/words/tr.hpp"

namespace ohhell::ui {

HistoryPage::HistoryPage(wxWindow* parent, Shell& shell)
    : Page(parent, shell),
      games_(new GameTable(this, shell.history())),
      count_(new Label(this, wxALIGN_LEFT)),
      detail_(new GameDetail(this, shell, [this] { reload(); })),
      empty_(new EmptyState(this, tr("No games yet"),
                            tr("Every game that you play is kept here, with its sheet and its chart."),
                            tr("Start a game"), [&shell] { shell.set_up_game(std::nullopt); })) {
    games_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& /*event*/) { show_chosen(); });
    games_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this, &shell](wxDataViewEvent& /*event*/) {
        if (const auto game = games_->chosen()) shell.play(load_game(shell.history(), game->id));
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void HistoryPage::reload() {
    games_->reload();
    const bool any = games_->rows() > 0;
    for (wxWindow* part : std::array<wxWindow*, 3>{games_, count_, detail_}) part->Show(any);
    empty_->Show(!any);
    count_->show({plain(trn("{} game", "{} games", static_cast<int>(games_->rows())), Ink::muted)});
    show_chosen();
}

void HistoryPage::take_focus() {
    empty_->IsShown() ? empty_->SetFocus() : games_->SetFocus();
}

bool HistoryPage::can(Command command) const {
    const auto& saved = detail_->saved();
    return saved &&
           (command == Command::show_log || (command == Command::rematch && saved->game().finished()) ||
            (command == Command::correct_round && saved->game().previous_round()));
}

void HistoryPage::run(Command command) {
    const auto& saved = detail_->saved();
    if (!saved) return;
    if (command == Command::show_log) show_log(this, shell().history(), *saved);
    if (command == Command::rematch) shell().rematch(saved->game());
    if (command == Command::correct_round)
        detail_->correct(saved->game().previous_round().value_or(round_at(0)));
}

void HistoryPage::show_chosen() {
    if (const auto game = games_->chosen()) detail_->show(game->id);
}

void HistoryPage::arrange() {
    wxRect box = GetClientRect().Deflate(margin);
    empty_->SetSize(box);
    wxRect left = cut(box, wxLEFT, (box.width - margin) / 2.0, margin);
    count_->place(cut(left, wxBOTTOM, 1.5 * gtk::text_pixels()), gtk::text_pixels());
    games_->SetSize(left);
    detail_->SetSize(box);
}

}  // namespace ohhell::ui
