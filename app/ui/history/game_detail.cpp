#include "app/ui/history/game_detail.hpp"

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/sheet/correction_dialog.hpp"
#include "app/ui/sheet/totals_chart.hpp"
#include "app/words/game_words.hpp"
#include "app/words/tr.hpp"
#include "db/clock.hpp"

namespace ohhell::ui {

GameDetail::GameDetail(wxWindow* parent, Shell& shell, std::function<void()> corrected)
    : wxPanel(parent),
      shell_(shell),
      corrected_(std::move(corrected)),
      headline_(new Headline(this)),
      resume_(make_button(headline_, tr("Resume"),
                          [this] {
                              if (saved_) shell_.play(load_game(shell_.history(), saved_->id));
                          })),
      rematch_(make_button(headline_, tr("Rematch"),
                           [this] {
                               if (saved_) shell_.rematch(saved_->game());
                           })),
      chart_(new LineChart(this)),
      sheet_(new NotedSheet(this, SheetView::Dealers::all, [this](RoundNumber round) { correct(round); })) {
    set_ground(*this, Ink::page);
    headline_->add(resume_);
    headline_->add(rematch_);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void GameDetail::show(GameId id) {
    Complaint words;
    try {
        saved_ = load_game(shell_.history(), id);
        const Game& game = saved_->game();
        words = {
            verdict_text(game, Scoreboard(game)),
            joined({game.rules.name, game.ended_early() ? tr("ended early") : "", duration_text(*saved_)},
                   " · ")};
        sheet_->show(*saved_);
        chart_->show(totals_chart(*saved_));
    } catch (const StoreError& error) {
        saved_.reset();
        words = complaint(error);
    }
    resume_->Show(saved_ && !saved_->game().finished());
    rematch_->Show(saved_ && saved_->game().finished());
    headline_->set_fill(saved_ ? Ink::felt : Ink::red);
    headline_->show(words.headline, words.detail);
    arrange();
}

void GameDetail::correct(RoundNumber round) {
    if (!saved_ || !saved_->game().has(round) || !saved_->game().round(round).closed) return;
    SavedGame seen = *saved_;
    shell_.guard().scene_changed();
    if (CorrectionDialog(this, seen.game(), round, [&](const Step& step) {
            append_entry(shell_.history(), seen, step, now());
        }).run())
        corrected_();
}

void GameDetail::arrange() {
    wxRect box = GetClientRect();
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.12 * box.height)));
    sheet_->Show(saved_.has_value());
    chart_->Show(saved_ && saved_->game().previous_round());
    if (chart_->IsShown()) {
        chart_->SetSize(cut(box, wxTOP,
                            std::clamp<double>(box.height - gap - sheet_->wanted_height(box.width),
                                               0.36 * box.height, 0.5 * box.height)));
    }
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
