#include "app/ui/game/game_page.hpp"

#include <cmath>

#include "app/present/totals_chart.hpp"
#include "app/ui/sheet/correction_dialog.hpp"

#include "app/present/prompt.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/font_loading.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/platform/scaling.hpp"

namespace ohhell::ui {
namespace {

/// The round and the phase that a click on the keypad or a seat would be about.
auto scene_of(const Scorer& scorer) {
    return std::pair(scorer.game().current_round(),
                     scorer.round() != nullptr ? scorer.round()->phase() : Phase::bid);
}

/// How much of the page's width the round gets. The more players, the more the sheet needs.
double share_for_play(int players) {
    if (players <= 4) return 0.625;
    return players <= 8 ? 0.6 : 0.55;
}

/// The largest text that comes and goes during a round, as a share of the page's height.
constexpr double largest_text_share = 0.1;

/// False for the keys that lead elsewhere: Tab, the function keys, and anything with Ctrl or Alt.
bool is_typing(const wxKeyEvent& event) {
    return !event.HasModifiers() && event.GetKeyCode() != WXK_TAB && event.GetKeyCode() < WXK_F1;
}

}  // namespace

GamePage::GamePage(wxWindow* parent, Shell& shell, std::shared_ptr<LiveGame> game)
    : Page(parent, shell),
      scorer_(std::move(game)),
      keys_(new wxWindow(this, wxID_ANY, {}, {1, 1})),
      play_(new PlayView(this, scorer_, act_)),
      footer_(*this),
      strip_(new StandingsStrip(this)),
      sheet_(
          new NotedSheet(this, SheetView::Dealers::to_come, [this](RoundNumber round) { correct(round); })),
      chart_(new Chart(this)),
      game_changes_(scorer_.live()->subscribe([this](const GameChange& /*change*/) { show(); })) {
    name_control(*keys_, tr("Game"));
    set_ground(*keys_, ColourRole::page);
    platform::keep_layout_inside(*this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
    show();
}

CommandContext GamePage::command_context() {
    CommandContext context = Page::command_context();
    context.scorer = &scorer_;
    context.act = act_;
    context.ask_bonus = [this](Participant who) { play_->ask_bonus(who); };
    return context;
}

void GamePage::act(const ScorerAction& action) {
    const auto scene = scene_of(scorer_);
    const Revision revision = scorer_.saved().revision;
    const bool was_typing_bonus = play_->bonus_bar() != nullptr;
    action(scorer_);

    const bool game_changed = scorer_.saved().revision != revision;
    // A change to the game has been shown already, but the cursor and the message are not part of the game.
    if (!game_changed || scorer_.message()) show();
    if (prompt_for(scorer_).tone == Tone::alarm && (game_changed || scorer_.message())) wxBell();
    if (scene != scene_of(scorer_) || was_typing_bonus) shell().guard().scene_changed();
    take_focus();
    // Not before play has begun, so that start-up stays quick and small.
    platform::load_fonts_when_idle(GetClientSize().y * largest_text_share);
}

bool GamePage::on_key(const wxKeyEvent& event) {
    if (BonusBar* bar = play_->bonus_bar()) return bar->on_key(event);
    if (Page::on_key(event)) return true;
    // Once the game is over, ignore typing, so that a key meant for another round presses no button.
    return scorer_.game().finished() && FindFocus() == keys_ && is_typing(event);
}

void GamePage::correct(RoundNumber round) {
    correct_if_played(this, shell().guard(), *scorer_.live(), round);
    take_focus();
}

void GamePage::show() {
    standings_ = standings_of(scorer_.saved());
    const Round* round = scorer_.round();
    if (round == nullptr && end_ == nullptr) {
        end_ = new EndView(*this, shell().session(), scorer_, standings_, [this] { arrange(); });
        end_->MoveBeforeInTabOrder(play_);
    }
    play_->Show(round != nullptr);
    if (end_ != nullptr) end_->Show(round == nullptr);
    sheet_->show(scorer_.saved());
    arrange();

    if (round != nullptr) {
        play_->show(*round, standings_);
    } else {
        end_->show();
    }
    // A screen reader speaks each new name of the control that has the focus.
    platform::set_accessible_name(*keys_, prompt_for(scorer_).headline);
    footer_.show(footer_face(scorer_));
    strip_->show(standings_);
    chart_->show(totals_chart(scorer_.saved()));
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

    for (wxWindow* part : std::array<wxWindow*, 2>{big_standings_, leave_table_view_}) {
        if (part != nullptr) part->Show(table_view);
    }
    sheet_->Show(!table_view);
    if (table_view) {
        arrange_table_view(box, scale);
        return;
    }
    const int players = count_of(scorer_.game().players);
    wxRect left = upright ? cut(box, wxTOP, 620 * scale, margin)
                          : cut(box, wxLEFT, box.width * share_for_play(players), margin);
    footer_.place(cut(left, wxBOTTOM, std::max<double>(platform::scaled(32), 36 * scale)));
    if (!scorer_.game().finished()) {
        play_->place(left, scale, PlayView::Keys::tall);
        arrange_sheet(box, scale, true);
        return;
    }
    const wxRect below_standings = end_->place(left, scale);
    const bool chart_fits_below =
        below_standings.height > std::max<double>(130 * scale, platform::scaled(50 + 13 * players));
    arrange_sheet(box, scale, !chart_fits_below);
    if (chart_fits_below) {
        chart_->SetSize(below_standings);
        chart_->Show();
    }
}

void GamePage::arrange_table_view(wxRect box, double scale) {
    if (big_standings_ == nullptr) {
        big_standings_ = new BigStandings(this, standings_);
        leave_table_view_ = new FittedButton(this, [this] {
            if (shell().in_table_view()) run(Command::table_view);
        });
        leave_table_view_->show({plain(button_label(Command::table_view))});
    }
    chart_->Hide();
    strip_->Hide();
    wxRect right = cut(box, wxRIGHT, 0.27 * box.width, margin);
    const double foot = std::max<double>(platform::scaled(32), 30 * scale);
    footer_.place(cut(box, wxBOTTOM, foot));
    leave_table_view_->place(cut(right, wxBOTTOM, foot), 0.42 * foot);
    big_standings_->place(right);
    play_->place(box, 1.12 * scale, PlayView::Keys::low);
}

void GamePage::arrange_sheet(wxRect box, double scale, bool with_chart) {
    const Game& game = scorer_.game();
    const double least_chart =
        std::max<double>(170 * scale, platform::scaled(60 + 15 * count_of(game.players)));
    const int spare = box.height - sheet_->wanted_height(box.width) - gap;
    // In play the sheet comes first. At the end there is always a chart.
    const bool charted = with_chart && (game.finished() || (spare >= least_chart && game.previous_round()));
    if (charted)
        chart_->SetSize(cut(box, wxBOTTOM, std::min(std::max<double>(spare, least_chart), 0.5 * box.height)));
    chart_->Show(charted);
    strip_->Show(!charted && !game.finished() && game.previous_round());
    if (strip_->IsShown()) strip_->SetSize(cut(box, wxTOP, 58 * scale));
    sheet_->SetSize(box);
}

}  // namespace ohhell::ui
