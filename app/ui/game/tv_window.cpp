#include "app/ui/game/tv_window.hpp"

#include <algorithm>
#include <utility>

#include <wx/display.h>
#include <wx/timer.h>

#include <optional>
#include "app/present/outlook.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/game/end_view.hpp"
#include "app/ui/game/play_view.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "db/system/clock.hpp"

namespace ohhell::ui {
namespace {

/// One game, as the room sees it.
class RoomView : public wxPanel {
public:
    RoomView(wxWindow* parent, Session& session, std::shared_ptr<LiveGame> game)
        : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize()),
          session_(session),
          watcher_(std::move(game)),
          play_(new PlayView(this, watcher_, nullptr)),
          outlook_(new Label(this)),
          clock_(this),
          game_changes_(watcher_.live()->subscribe([this](const GameChange& change) {
              if (change.kind == GameChange::Kind::reloaded) look_up_series();
              show();
          })) {
        set_ground(*this, ColourRole::page);
        platform::keep_layout_inside(*this);
        Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) { arrange(); });
        // The likely end moves on while nobody plays.
        Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) {
            if (!watcher_.game().finished()) show();
        });
        constexpr int milliseconds_in_a_minute = 60'000;
        clock_.Start(milliseconds_in_a_minute);
        look_up_series();
        show();
    }

private:
    void look_up_series() {
        series_ = series_game_text(session_.history(), watcher_.saved().series, watcher_.saved().id);
    }

    void show() {
        standings_ = standings_of(watcher_.saved());
        const bool is_finished = watcher_.game().finished();
        play_->Show(!is_finished);
        if (is_finished) {
            if (!end_) end_.emplace(*this, session_, [this] { arrange(); });
            end_->show(watcher_.saved());
        } else if (end_) {
            end_->hide();
        }
        outlook_text_ =
            joined({series_, likely_end_text(watcher_.live()->pace(), watcher_.game(), now())}, " · ");
        arrange();
        if (!is_finished)
            play_->show(standings_, session_.settings().shows_needs ? Needs::shown : Needs::left_out);
    }

    void arrange() {
        wxRect box = GetClientRect().Deflate(margin);
        constexpr int not_laid_out = 200;
        if (box.width < not_laid_out || box.height < not_laid_out) return;
        const double scale = std::min(box.width / 1000.0, box.height / 540.0);
        const wxRect line = outlook_text_.empty() ? wxRect() : cut(box, wxBOTTOM, 20 * scale);
        outlook_->show({plain(outlook_text_, ColourRole::muted)}, line, 16 * scale);
        if (!end_ || !watcher_.game().finished()) return play_->place(box, scale);
        const wxRect left = cut(box, wxLEFT, 0.56 * box.width);
        end_->place(left, box, 0.85 * scale);
    }

    Session& session_;
    /// It enters nothing. It is here for its cursor, which says whose turn it is.
    Scorer watcher_;
    Standings standings_;
    std::string series_;
    std::string outlook_text_;
    PlayView* play_;
    Label* outlook_;
    wxTimer clock_;
    std::optional<EndView> end_;
    Subscription game_changes_;
};

}  // namespace

TvWindow::TvWindow(wxFrame* main_window, Session& session, std::function<void(const wxKeyEvent&)> pass_key_on)
    : wxFrame(main_window, wxID_ANY,
              to_wx(tr("{} on the TV (F11 fills the screen)", session.settings().game_name))),
      session_(session),
      pass_key_on_(std::move(pass_key_on)) {
    SetIcons(main_window->GetIcons());
    SetMinSize({platform::scaled(640), platform::scaled(400)});
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) { on_key(key); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) {
        if (view_ != nullptr) view_->SetSize(GetClientSize());
    });
    // A window with nothing to hold the focus gets no keys.
    auto* keys = new wxWindow(this, wxID_ANY, {}, {1, 1});
    set_ground(*keys, ColourRole::page);
    name_control(*keys, tr("Game"));
    keys->SetFocus();
    place_on_screen();
}

void TvWindow::place_on_screen() {
    const int scorers_screen = wxDisplay::GetFromWindow(GetParent());
    SetClientSize(platform::scaled(960), platform::scaled(540));
    platform::prepare_to_show(*this);
    for (unsigned screen = 0; screen < wxDisplay::GetCount(); ++screen) {
        if (scorers_screen == wxNOT_FOUND || std::cmp_equal(screen, scorers_screen)) continue;
        Move(wxDisplay(screen).GetGeometry().GetPosition());
        CallAfter([this] { ShowFullScreen(true); });
        return;
    }
}

void TvWindow::follow(std::shared_ptr<LiveGame> game) {
    auto* view = new RoomView(this, session_, std::move(game));
    if (view_ != nullptr) view_->Destroy();
    view_ = view;
}

void TvWindow::on_key(wxKeyEvent& key) {
    if (key.GetKeyCode() == WXK_F11 || (key.GetKeyCode() == WXK_ESCAPE && IsFullScreen())) {
        ShowFullScreen(!IsFullScreen());
    } else if (key.AltDown()) {
        // Such as Alt+F4, which closes this window.
        key.Skip();
    } else {
        pass_key_on_(key);
    }
}

}  // namespace ohhell::ui
