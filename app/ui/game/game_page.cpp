#include "app/ui/game/game_page.hpp"

#include "app/present/totals_chart.hpp"
#include "app/ui/game/game_keys.hpp"
#include "app/ui/sheet/correction_dialog.hpp"

#include "app/present/words/tr.hpp"
#include "app/ui/history/game_commands.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/table/table_forms.hpp"

namespace ohhell::ui {
namespace {

/// What a click on the keypad or a seat would be about.
auto scene_of(const Scorer& scorer) {
    return std::pair(scorer.game().current_round(),
                     scorer.round() != nullptr ? scorer.round()->phase() : Phase::bid);
}

}  // namespace

GamePage::GamePage(wxWindow* parent, Shell& shell, SavedGame saved)
    : Page(parent, shell),
      scorer_(shell.history(), std::move(saved)),
      keys_(new wxWindow(this, wxID_ANY, {}, {1, 1})),
      play_(new PlayView(this, scorer_, act_)),
      footer_(this, act_),
      standings_(new StandingsStrip(this)),
      sheet_(
          new NotedSheet(this, SheetView::Dealers::to_come, [this](RoundNumber round) { correct(round); })),
      chart_(new Chart(this)) {
    name_control(*keys_, tr("Game"));
    set_ground(*keys_, ColourRole::page);
    platform::keep_layout_inside(*this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
    show();
}

void GamePage::reload() {
    const Revision shown = scorer_.saved().revision;
    scorer_.reload();
    if (scorer_.saved().revision != shown) show();
}

void GamePage::act(const Action& action) {
    const auto scene = scene_of(scorer_);
    const Revision revision = scorer_.saved().revision;
    const bool was_typing_bonus = play_->bonus_bar() != nullptr;
    action(scorer_);

    const bool entered = scorer_.saved().revision != revision;
    if (scorer_.error() || (entered && prompt_for(scorer_).tone == Tone::alarm)) wxBell();
    if (scene != scene_of(scorer_) || was_typing_bonus) shell().guard().scene_changed();
    show();
    take_focus();
}

bool GamePage::on_key(const wxKeyEvent& key) {
    if (BonusBar* bar = play_->bonus_bar()) return bar->on_key(key);
    const int code = key.GetKeyCode();
    if (code == WXK_ESCAPE && shell().in_table_view() && scorer_.tens() == 0 && !scorer_.error()) {
        shell().set_table_view(false);
        return true;
    }
    if (scorer_.game().finished() && code != WXK_BACK && code != 'B' && !key.ControlDown()) {
        // Keys meant for a round that is not coming do nothing. Only Tab leads on to the buttons.
        return FindFocus() == keys_ && code != WXK_TAB && code < WXK_F1 && !key.AltDown();
    }
    const Action action = action_for(key, scorer_.game().rules);
    const bool asks_bonus = !action && code == 'B' && !key.HasModifiers() && can(Command::bonus);
    if (!action && !asks_bonus) return false;
    if (shell().guard().key_is_held()) return true;
    asks_bonus ? run(Command::bonus) : act(action);
    return true;
}

bool GamePage::can(Command command) const {
    const Game& game = scorer_.game();
    switch (command) {
        case Command::end_game: return !game.finished() && game.previous_round();
        case Command::undo: return scorer_.saved().log.undoable() != nullptr;
        case Command::redo: return scorer_.saved().log.redoable() != nullptr;
        case Command::correct_round: return game.previous_round().has_value();
        case Command::bonus: return scorer_.bonus_round().has_value();

        case Command::let_bid_stand:
            return scorer_.round() != nullptr && forbidden_bid(game.rules, *scorer_.round()) &&
                   !breaks_hook(game.rules, *scorer_.round());
        case Command::redeal: return !game.finished();
        default: return can_ask_table(command, game) || can_run_on_game(command, scorer_.saved());
    }
}

void GamePage::run(Command command) {
    if (can_run_on_game(command, scorer_.saved())) {
        run_on_game(command, this, shell(), scorer_.saved());
        reload();
        return;
    }
    const RoundNumber last_played = scorer_.game().previous_round().value_or(round_at(0));
    switch (command) {
        case Command::end_game: act([](Scorer& scorer) { scorer.play(EndGame{}); }); break;
        case Command::undo: act(&Scorer::undo); break;
        case Command::redo: act(&Scorer::redo); break;
        case Command::correct_round: correct(last_played); break;
        case Command::bonus:
            if (!scorer_.game().finished()) return play_->ask_bonus(scorer_.cursor().who);
            ask([&](const SaveStep& save) {
                CorrectionDialog dialog(this, scorer_.game(), last_played, save);
                dialog.go_to_bonus();
                dialog.run();
            });
            break;

        case Command::let_bid_stand: act(&Scorer::let_bid_stand); break;
        case Command::redeal: act([](Scorer& scorer) { scorer.play(Redeal{}); }); break;
        default:
            ask([&](const SaveStep& save) {
                ask_table(command, this, shell().history(), scorer_.game(), save);
            });
    }
}

void GamePage::ask(const std::function<void(const SaveStep&)>& form) {
    shell().guard().scene_changed();
    form([this, revision = scorer_.saved().revision](const Step& step) { scorer_.save(step, revision); });
    shell().guard().scene_changed();
    show();
}

void GamePage::correct(RoundNumber round) {
    if (round <= scorer_.game().previous_round()) {
        ask([&](const SaveStep& save) { CorrectionDialog(this, scorer_.game(), round, save).run(); });
    }
    take_focus();
}

void GamePage::show() {
    const Round* round = scorer_.round();
    if (round == nullptr && end_ == nullptr) {
        end_ = new EndView(
            this, scorer_, shell(), [this](Command command) { run(command); }, [this] { arrange(); });
        end_->MoveBeforeInTabOrder(play_);
    }
    play_->Show(round != nullptr);
    if (end_ != nullptr) end_->Show(round == nullptr);
    sheet_->show(scorer_.saved());
    arrange();

    round != nullptr ? play_->show(*round) : end_->show();
    footer_.show(scorer_);
    standings_->show(scorer_);
    chart_->show(totals_chart(scorer_.saved()));
}

void GamePage::arrange() {
    const wxSize sketch(1280, 650);
    const wxSize size = GetClientSize();
    if (size.x < sketch.x / 2 || size.y < sketch.y / 2) return;  // not laid out yet
    const double scale = std::min(1.0 * size.x / sketch.x, 1.0 * size.y / sketch.y);
    wxRect box = GetClientRect().Deflate(wxRound(margin * std::min(1.0, scale * scale)));

    const bool table_view = shell().in_table_view() && !scorer_.game().finished();
    for (wxWindow* part : std::array<wxWindow*, 2>{big_standings_, leave_table_view_}) {
        if (part != nullptr) part->Show(table_view);
    }
    sheet_->Show(!table_view);
    if (table_view) {
        arrange_table_view(box, scale);
        return;
    }
    const int players = count_of(scorer_.game().players);
    wxRect left = cut(box, wxLEFT, box.width * (players <= 4 ? 0.625 : players <= 8 ? 0.6 : 0.55), margin);
    footer_.place(cut(left, wxBOTTOM, std::max(32.0, 36 * scale)));
    if (!scorer_.game().finished()) {
        play_->place(left, scale, PlayView::Keys::tall);
        arrange_sheet(box, scale, true);
        return;
    }
    const wxRect below_standings = end_->place(left, scale);
    const bool chart_fits_below = below_standings.height > std::max(130 * scale, 50 + 13.0 * players);
    arrange_sheet(box, scale, !chart_fits_below);
    if (chart_fits_below) {
        chart_->SetSize(below_standings);
        chart_->Show();
    }
}

void GamePage::arrange_table_view(wxRect box, double scale) {
    if (big_standings_ == nullptr) {
        big_standings_ = new BigStandings(this, scorer_);
        leave_table_view_ = new FittedButton(this, [this] { shell().set_table_view(false); });
        leave_table_view_->show({plain(tr("Leave the table view (F11)"))});
    }
    chart_->Hide();
    standings_->Hide();
    wxRect right = cut(box, wxRIGHT, 0.27 * box.width, margin);
    const double foot = std::max(32.0, 30 * scale);
    footer_.place(cut(box, wxBOTTOM, foot));
    leave_table_view_->place(cut(right, wxBOTTOM, foot), 0.42 * foot);
    big_standings_->place(right);
    play_->place(box, 1.12 * scale, PlayView::Keys::low);
}

void GamePage::arrange_sheet(wxRect box, double scale, bool with_chart) {
    const Game& game = scorer_.game();
    const double least_chart = std::max(170 * scale, 60 + 15.0 * count_of(game.players));
    const int spare = box.height - sheet_->wanted_height(box.width) - gap;
    // In play the sheet comes first. At the end there is always a chart.
    const bool charted = with_chart && (game.finished() || (spare >= least_chart && game.previous_round()));
    if (charted)
        chart_->SetSize(cut(box, wxBOTTOM, std::min(std::max<double>(spare, least_chart), 0.5 * box.height)));
    chart_->Show(charted);
    standings_->Show(!charted && !game.finished() && game.previous_round());
    if (standings_->IsShown()) standings_->SetSize(cut(box, wxTOP, 58 * scale));
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
