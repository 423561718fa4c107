#include "app/ui/game/game_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/present/outlook.hpp"
#include "app/present/prompt.hpp"
#include "app/present/totals_chart.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/game/tv_window.hpp"
#include "app/ui/key_events.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/font_loading.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/sheet/correction_dialog.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

/// The round and the phase that a number would be for.
auto phase_of(const Scorer& scorer) {
    return std::pair(scorer.game().current_round(), scorer.has_all_bids());
}

/// How much of the page's width the round gets. Beyond eight players the seats take two rows.
double share_for_play(int players) {
    if (players <= 4) return 0.64;
    return players <= 8 ? 0.665 : 0.58;
}

/// The largest text that comes and goes during a round, as a share of the page's height.
constexpr double largest_text_share = 0.22;

/// False for the keys that lead elsewhere: Tab, the function keys, and anything with Ctrl or Alt.
bool is_typing(const wxKeyEvent& event) {
    return !event.HasModifiers() && event.GetKeyCode() != WXK_TAB && event.GetKeyCode() < WXK_F1;
}

/// False for Undo and Redo, which are meant to be pressed again and again.
bool enters_numbers(const Key& key) {
    return !key.control && key.name != Key::Name::backspace;
}

}  // namespace

GamePage::GamePage(wxWindow* parent, Shell& shell, std::shared_ptr<LiveGame> game)
    : Page(parent, shell),
      scorer_(std::move(game)),
      keys_(new wxWindow(this, wxID_ANY, {}, {1, 1})),
      play_(new PlayView(this, scorer_, act_)),
      footer_(*this),
      bar_(*this, shell.phones()),
      sheet_(new NotedSheet(this, SheetView::Dealers::to_come, [this](SheetPlace place) { correct(place); })),
      chart_(new Chart(this)),
      clock_(this),
      game_changes_(scorer_.live()->subscribe([this](const GameChange& change) {
          if (this->shell().phones().is_handling_tap()) return show_phones_move();
          show();
          if (change.kind == GameChange::Kind::reloaded) look_up_series();
      })) {
    name_control(*keys_, tr("Game"));
    set_ground(*keys_, ColourRole::page);
    platform::keep_layout_inside(*this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { show_outlook(); });
    constexpr int milliseconds_in_a_minute = 60'000;
    clock_.Start(milliseconds_in_a_minute);
    show();
    look_up_series();
}

void GamePage::reload() {
    scorer_.live()->reload();
    look_up_series();
    // The settings may have changed.
    show();
}

void GamePage::take_focus() {
    BonusBar* bar = play_->bonus_bar();
    if (bar == nullptr || !bar->take_focus()) keys_->SetFocus();
}

CommandContext GamePage::command_context() {
    CommandContext context = Page::command_context();
    context.scorer = &scorer_;
    context.act = act_;
    return context;
}

void GamePage::show_phones_move() {
    const bool was_typing_bonus = play_->bonus_bar() != nullptr;
    const bool bonus_has_closed = was_typing_bonus && !scorer_.bonus_for();
    const bool cursor_has_moved =
        !was_typing_bonus && shown_place_ != Place(scorer_.game().current_round(), scorer_.cursor());
    if (bonus_has_closed || cursor_has_moved) bounces_.phone_moved_cursor(std::chrono::steady_clock::now());
    show();
    // The focus must not stay in the field that has just been hidden.
    if (bonus_has_closed && IsShownOnScreen() && !platform::is_nested()) take_focus();
}

void GamePage::act(const ScorerAction& action) {
    if (bounces_.has_lost_race(std::chrono::steady_clock::now())) {
        scorer_.explain(
            {tr("A phone was quicker"), tr("Nothing was entered here. See whose turn it is now.")});
        wxBell();
        return show();
    }
    const auto phase = phase_of(scorer_);
    const Revision revision = scorer_.saved().revision;
    const bool was_playing = scorer_.stage() == Stage::playing;
    const bool was_typing_bonus = scorer_.bonus_for().has_value();
    action(scorer_);

    const bool game_changed = scorer_.saved().revision != revision;
    // A change to the game has been shown already, but the cursor and the message are not part of the game.
    if (!game_changed || scorer_.message()) show();
    if (prompt_for(scorer_).tone == Tone::alarm && (game_changed || scorer_.message())) wxBell();
    // A click on a seat during play brings up buttons under the pointer.
    const bool seat_was_chosen = was_playing && !game_changed;
    const bool bonus_is_done = was_typing_bonus && !scorer_.bonus_for();
    if (phase != phase_of(scorer_) || bonus_is_done || seat_was_chosen) shell().guard().scene_changed();
    // Taking the focus would bring this window in front of the TV window.
    const bool was_typed_at_tv = dynamic_cast<TvWindow*>(wxGetTopLevelParent(FindFocus())) != nullptr;
    if (!was_typed_at_tv || scorer_.bonus_for()) take_focus();
    // Not before play has begun, so that start-up stays quick and small.
    platform::load_fonts_when_idle(GetClientSize().y * largest_text_share);
}

bool GamePage::on_key(const wxKeyEvent& event) {
    if (BonusBar* bar = play_->bonus_bar()) return bar->on_key(event);
    const auto key = key_of(event);
    const BounceGuard::Time pressed_at = platform::time_of_press(event);
    if (key && bounces_.should_ignore(*key, pressed_at)) return true;
    const auto phase = phase_of(scorer_);
    if (Page::on_key(event)) {
        if (key && enters_numbers(*key) && phase != phase_of(scorer_))
            bounces_.key_ended_phase(*key, pressed_at);
        return true;
    }
    // Once the game is over, ignore typing, so that a key meant for another round presses no button.
    return scorer_.game().finished() && FindFocus() == keys_ && is_typing(event);
}

void GamePage::correct(SheetPlace place) {
    correct_if_played(this, shell().guard(), *scorer_.live(), place);
    take_focus();
}

void GamePage::look_up_series() {
    series_ = series_game_text(shell().history(), scorer_.saved().series, scorer_.saved().id);
    show_outlook();
}

const Ending* GamePage::ending_in_view() const {
    return end_ && scorer_.game().finished() ? end_->complete_ending() : nullptr;
}

void GamePage::show() {
    standings_ = standings_of(scorer_.saved(), scorer_.board());
    const bool is_finished = scorer_.game().finished();
    play_->Show(!is_finished);
    shown_place_ = {scorer_.game().current_round(), scorer_.cursor()};
    sheet_->show(*scorer_.live(), standings_);
    footer_.show(footer_face(scorer_, standings_));
    if (is_finished) {
        if (!end_) end_.emplace(*this, shell().session(), [this] { arrange(); });
        end_->show(scorer_);
    } else if (end_) {
        end_->hide();
    }
    arrange();
    if (!is_finished)
        play_->show(standings_, shell().settings().shows_needs ? Needs::shown : Needs::left_out);
    // A screen reader speaks each new name of the control that has the focus.
    platform::set_accessible_name(*keys_, prompt_for(scorer_).headline);
    show_outlook();
    chart_->show(totals_chart(scorer_.saved(), scorer_.board()));
}

void GamePage::show_outlook() {
    bar_.show(series_, likely_end_text(scorer_.live()->pace(), scorer_.game(), now()));
}

void GamePage::arrange() {
    constexpr int not_laid_out = 200;
    const wxSize size = GetClientSize();
    if (size.x < not_laid_out || size.y < not_laid_out) return;
    const bool table_view = shell().in_table_view() && !scorer_.game().finished();
    const bool upright = is_upright(*this) && !table_view;
    const wxSize sketch = upright ? wxSize(830, 1100) : wxSize(1280, 650);
    const double scale = std::min(1.0 * size.x / sketch.x, 1.0 * size.y / sketch.y);
    wxRect box = GetClientRect().Deflate(
        wxRound(margin * std::min(1.0, std::pow(scale / platform::display_scale(), 2))));
    const double bar_height = std::max<double>(platform::scaled(32), (table_view ? 28 : 36) * scale);

    if (end_ && scorer_.game().finished()) return arrange_ending(box, bar_height, scale);
    sheet_->Show(!table_view);
    if (table_view) {
        chart_->Hide();
        bar_.place(cut(box, wxTOP, bar_height), true);
        footer_.place(cut(box, wxBOTTOM, bar_height));
        play_->place(box, scale);
        return;
    }
    const int players = count_of(scorer_.game().players);
    wxRect left = upright ? cut(box, wxTOP, 620 * scale, margin)
                          : cut(box, wxLEFT, box.width * share_for_play(players), margin);
    bar_.place(cut(box, wxTOP, bar_height), shell().in_table_view());
    footer_.place(cut(left, wxBOTTOM, bar_height));
    play_->place(left, scale);
    arrange_sheet(box, scale);
}

void GamePage::arrange_ending(wxRect box, double bar_height, double scale) {
    footer_.place(cut(box, wxBOTTOM, bar_height));
    const double pixels = 0.42 * bar_height;
    constexpr double smallest_share = 0.85;
    const bool fit_beside_undo =
        !footer_.has_next_step() &&
        end_->width_of_buttons(smallest_share * pixels) <= footer_.beside_undo().width;
    end_->place_buttons(fit_beside_undo ? footer_.beside_undo() : cut(box, wxBOTTOM, bar_height), pixels);

    const bool upright = is_upright(*this);
    if (upright) bar_.place(cut(box, wxTOP, bar_height), shell().in_table_view());
    const wxRect left = upright ? cut(box, wxTOP, 0.5 * box.height) : cut(box, wxLEFT, 0.54 * box.width);
    if (!upright) bar_.place(cut(box, wxTOP, bar_height), shell().in_table_view());
    end_->place(left, box, scale);
    chart_->Hide();
    sheet_->Show(end_->shows_sheet());
    sheet_->SetSize(box);
}

void GamePage::arrange_sheet(wxRect box, double scale) {
    const Game& game = scorer_.game();
    const double least_chart =
        std::max<double>(170 * scale, platform::scaled(60 + 15 * count_of(game.players)));
    const int spare = box.height - sheet_->wanted_height(box.width) - gap;
    // The sheet comes first.
    const bool charted = spare >= least_chart && game.previous_round();
    if (charted) chart_->SetSize(cut(box, wxBOTTOM, std::min<double>(spare, 0.5 * box.height)));
    chart_->Show(charted);
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
