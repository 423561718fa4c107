#include "app/ui/history/game_detail.hpp"

#include "app/present/totals_chart.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/menu_button.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/sheet/correction_dialog.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

MenuEntries commands_of(Page& page, bool in_bin) {
    MenuEntries entries;
    const auto offer = [&](const std::string& label, Command command) {
        if (page.can(command)) entries.push_back({label, [&page, command] { page.run(command); }});
    };
    offer(tr("Date and note…"), Command::date_and_note);
    offer(tr("Series…"), Command::series);
    offer(tr("Correct a round…"), Command::correct_round);
    if (page.game_in_view() != nullptr && page.game_in_view()->game().totals_only())
        offer(tr("Correct a total…"), Command::correct_score);
    offer(tr("Log of the game"), Command::show_log);
    entries.emplace_back();
    offer(tr("Copy the result"), Command::copy_result);
    offer(tr("Print…"), Command::print);
    offer(tr("Export…"), Command::export_game);
    entries.emplace_back();
    offer(in_bin ? tr("Bring back") : tr("Delete"), Command::bin);
    return entries;
}

}  // namespace

GameDetail::GameDetail(Page* page, Shell& shell)
    : wxPanel(page),
      page_(*page),
      shell_(shell),
      headline_(new Headline(this)),
      go_on_(make_button(headline_, tr("Rematch"), [this] { go_on(); })),
      margin_(make_scroller(this, ColourRole::page)),
      remarks_(new Paragraph(margin_)),
      chart_(new Chart(this)),
      sheet_(new NotedSheet(this, SheetView::Dealers::all, [this](RoundNumber round) { correct(round); })),
      totals_(new Table(this, tr("Final standings"), Table::Kind::headless,
                        [this](std::size_t row, std::size_t column) { return total_cell(row, column); })) {
    set_ground(*this, ColourRole::page);
    margin_->GetSizer()->Add(remarks_, wxSizerFlags().Expand());
    headline_->add(go_on_);
    headline_->add(make_menu_button(headline_, tr("More"), [this] { return commands_of(page_, in_bin_); }));
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
}

void GameDetail::go_on() {
    if (in_bin_) {
        page_.run(Command::bin);
    } else if (saved_) {
        saved_->game().finished() ? shell_.rematch(*saved_)
                                  : shell_.play(load_game(shell_.history(), saved_->id));
    }
}

void GameDetail::show(GameId id, bool in_bin) {
    Database& history = shell_.history();
    in_bin_ = in_bin;
    remarks_text_.clear();
    Message words;
    try {
        saved_ = load_game(history, id);
        const Game& game = saved_->game();
        words = {verdict_text(game, Scoreboard(game)), about_text(*saved_)};
        if (const auto series = find_series(history, saved_->series))
            remarks_text_.push_back(
                bold(series_text(series->series, standing_of(history, *series), Roster(history)) +
                     (saved_->note.empty() ? "" : "\n")));
        if (!saved_->note.empty()) remarks_text_.push_back(plain(saved_->note));
        sheet_->show(*saved_);
        chart_->show(totals_chart(*saved_));
        totals_->set_rows(game.players.size());
    } catch (const StoreError& error) {
        saved_.reset();
        words = message_for(error);
    }
    relabel(*go_on_, in_bin                                ? tr("Bring back")
                     : saved_ && saved_->game().finished() ? tr("Rematch")
                                                           : tr("Resume"));
    go_on_->Show(saved_ || in_bin);
    headline_->set_fill(saved_ ? ColourRole::felt : ColourRole::red);
    headline_->show(words.headline, words.detail);
    remarks_->show(remarks_text_);
    arrange();
}

void GameDetail::correct(RoundNumber round) {
    if (!saved_ || round > saved_->game().previous_round()) return;
    SavedGame seen = *saved_;
    shell_.guard().scene_changed();
    if (CorrectionDialog(this, seen.game(), round, [&](const Step& step) {
            append_entry(shell_.history(), seen, step, now());
        }).run())
        page_.reload();
}

Text GameDetail::total_cell(std::size_t row, std::size_t column) const {
    if (!saved_ || row >= saved_->game().players.size()) return {};
    const Standing standing = Scoreboard(saved_->game()).ranking()[row];
    if (column == 0) return {plain(ordinal(standing.rank), ColourRole::muted, 0.8)};
    if (column == 1)
        return {bold(saved_->game().name_of(standing.who),
                     text_colour_of(saved_->colours.at(index_of(standing.who))))};
    return {bold(points_text(standing.total))};
}

void GameDetail::arrange() {
    const double em = platform::text_pixels();
    wxRect box = GetClientRect();
    if (box.width < 100) return;
    headline_->SetSize(cut(box, wxTOP, std::max<double>(headline_->GetMinSize().y, 0.12 * box.height)));
    margin_->Show(!remarks_text_.empty());
    if (margin_->IsShown()) {
        margin_->SetSize(
            cut(box, wxTOP,
                std::min<double>(size_of(remarks_text_, em, box.width - margin).y + 2, 0.25 * box.height)));
        margin_->FitInside();
    }
    const bool totals_only = saved_ && saved_->game().totals_only();
    totals_->Show(totals_only);
    sheet_->Show(saved_ && !totals_only);
    chart_->Show(saved_ && saved_->game().previous_round());
    if (chart_->IsShown()) {
        chart_->SetSize(cut(box, wxTOP,
                            std::clamp<double>(box.height - gap - sheet_->wanted_height(box.width),
                                               0.36 * box.height, 0.5 * box.height)));
    }
    sheet_->SetSize(box);
    if (!totals_only) return;
    const int players = count_of(saved_->game().players);
    const int row = std::min(wxRound(3.6 * em), (box.height - 4) / players);
    totals_->SetSize(cut(box, wxTOP, row * players + 4));
    const int width = totals_->inner_width() - 2;
    totals_->set_shape(
        {.columns = {{{}, width / 6, wxALIGN_RIGHT}, {{}, width * 7 / 12}, {{}, width / 4, wxALIGN_RIGHT}},
         .pixels = 0.5 * row,
         .row_height = row,
         .padding = gap});
}

}  // namespace ohhell::ui
