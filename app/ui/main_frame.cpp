#include "app/ui/main_frame.hpp"

#include <wx/app.h>
#include <wx/dnd.h>
#include <wx/menu.h>

#include "app/present/words/tr.hpp"
#include "app/ui/files/import_dialog.hpp"
#include "app/ui/game/game_page.hpp"
#include "app/ui/history/history_page.hpp"
#include "app/ui/icon.hpp"
#include "app/ui/menus.hpp"
#include "app/ui/new_game/new_game_page.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/players/players_page.hpp"
#include "app/ui/rules/rules_page.hpp"
#include "app/ui/window_size.hpp"
#include "db/store/series.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"
#include "model/game/rematch.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

namespace {

class FileDrop : public wxFileDropTarget {
public:
    explicit FileDrop(MainFrame& frame) : frame_(frame) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        std::vector<std::filesystem::path> files;
        for (const wxString& name : names) files.emplace_back(from_wx(name));
        // Later, so that the program it came from is not kept waiting.
        open_later(frame_, [&frame = frame_, files] { frame.import(files); });
        return true;
    }

private:
    MainFrame& frame_;
};

}  // namespace

MainFrame::MainFrame(Session& session, Database& history, std::optional<SavedGame> game)
    : wxFrame(nullptr, wxID_ANY, {}, wxDefaultPosition, opening_window_size(load_settings())),
      session_(session),
      history_(history),
      tabs_(new wxNotebook(this, wxID_ANY, {}, GetClientSize())),
      backups_(history,
               [this](const std::optional<Message>& error) {
                   backup_error_ = error;
                   take_name();
               }),
      watch_(this) {
    // The size within the window manager's frame, which is not known yet and so cannot be counted in.
    SetClientSize(opening_window_size(settings_));
    SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    SetMinSize(least_window_size(settings_));
    if (settings_.maximised) Maximize();
    SetDropTarget(new FileDrop(*this));
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        remember_size();
        // It is destroyed only when idle, and a key that is already on its way must open no form.
        Hide();
        Disable();
        event.Skip();
    });
    take_name();

    add_menus(*this);
    for (const std::string& title : {tr("Game"), tr("History"), tr("Players"), tr("Rules")})
        tabs_->AddPage(new PageSlot(tabs_), to_wx(title));

    // First, so that the page is laid out once, at its real size.
    platform::prepare_to_show(*this);
    platform::paint_when_settled(*this);
    if (game) {
        MainFrame::play(std::move(*game));
    } else {
        MainFrame::set_up_game(std::nullopt);
    }

    on_theme_change(*this, apply_theme);
    tabs_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& /*event*/) {
        // Closing the window turns the pages as it removes them.
        if (!IsBeingDeleted()) enter_tab();
    });
    Bind(wxEVT_CHAR_HOOK,
         [this](wxKeyEvent& key) { key.Skip(platform::menu_is_open() || !page().on_key(key)); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { catch_up(); });
    constexpr int every_second = 1000;
    watch_.Start(every_second);
}

PageSlot& MainFrame::slot(Tab tab) const {
    return dynamic_cast<PageSlot&>(*tabs_->GetPage(static_cast<std::size_t>(tab)));
}

Page& MainFrame::page() const {
    Page* in_view = slot(static_cast<Tab>(tabs_->GetSelection())).page();
    return in_view != nullptr ? *in_view : *slot(Tab::game).page();
}

void MainFrame::turn_to(Tab tab) {
    tabs_->SetSelection(static_cast<std::size_t>(tab));
}

void MainFrame::change_settings(const Settings& settings) {
    save_settings(settings);
    settings_ = settings;
    take_name();
}

void MainFrame::remember_size() {
    Settings settings = load_settings();
    const Settings stored = settings;
    settings.maximised = IsMaximized();
    if (!IsMaximized() && !IsFullScreen())
        std::tie(settings.window_width, settings.window_height) =
            std::pair(GetClientSize().x, GetClientSize().y + GetMenuBar()->GetSize().y);
    try {
        if (settings != stored) save_settings(settings);
    } catch (const FileError&) {
        return;  // not worth keeping anybody from closing the window
    }
}

void MainFrame::import(const std::vector<std::filesystem::path>& files) {
    if (files.size() == 1 && text::fold(files.front().extension().string()) == ".toml") {
        turn_to(Tab::rules);
        if (const auto problem = dynamic_cast<RulesPage&>(page()).import_file(files.front()))
            show_error(this, *problem);
    } else if (import_files(this, history_, files)) {
        backups_.soon();
        turn_to(Tab::history);
        page().reload();
    }
}

void MainFrame::take_name() {
    SetTitle(to_wx(settings_.game_name + (backup_error_ ? " · ⚠ " + backup_error_->text() : "")));
    wxTheApp->SetAppDisplayName(to_wx(settings_.game_name));
}

void MainFrame::set_table_view(bool on) {
    const auto has_game = [this] { return slot(Tab::game).page()->game_in_view() != nullptr; };
    if (on == table_view_ || (on && !has_game())) return;
    if (on) turn_to(Tab::game);
    if (on && !has_game()) return;  // it was deleted meanwhile
    table_view_ = on;
    platform::show_tabs(*tabs_, !on);
    ShowFullScreen(on);
    slot(Tab::game).page()->SendSizeEvent();
    guard_.scene_changed();
}

void MainFrame::enter_tab() {
    const auto tab = static_cast<Tab>(tabs_->GetSelection());
    if (tab != Tab::game) set_table_view(false);
    PageSlot& holder = slot(tab);
    if (holder.page() == nullptr && tab == Tab::history) holder.hold(new HistoryPage(&holder, *this));
    if (holder.page() == nullptr && tab == Tab::rules) holder.hold(new RulesPage(&holder, *this));
    if (holder.page() == nullptr && tab == Tab::players) holder.hold(new PlayersPage(&holder, *this));
    reload_page();
    // After GTK has moved the focus to the tab itself.
    CallAfter([this] { page().take_focus(); });
}

void MainFrame::reload_page() {
    page().reload();
    const SavedGame* saved = page().game_in_view();
    if (&page() == slot(Tab::game).page() && saved != nullptr && saved->binned) set_up_game(std::nullopt);
}

void MainFrame::show_on_game_tab(Page* page) {
    slot(Tab::game).hold(page);
    tabs_->ChangeSelection(static_cast<std::size_t>(Tab::game));
    page->take_focus();
    guard_.scene_changed();
}

void MainFrame::play(SavedGame saved) {
    show_on_game_tab(new GamePage(&slot(Tab::game), *this, std::move(saved)));
}

void MainFrame::set_up_game(const std::optional<Rules>& rules) {
    set_table_view(false);
    // A form that is already there keeps the names typed into it.
    auto* form = dynamic_cast<NewGamePage*>(slot(Tab::game).page());
    if (form == nullptr) {
        form = new NewGamePage(&slot(Tab::game), *this);
        show_on_game_tab(form);
    }
    turn_to(Tab::game);
    if (rules) form->choose(*rules);
}

void MainFrame::rematch(const SavedGame& saved) {
    const Game& game = saved.game();
    const Seating seating = rematch_seating(game);
    if (const auto opening = open_game(game.rules, seating.names, seating.first_dealer)) {
        play(start_game(history_, game.rules, *opening, now(), series_to_continue(history_, saved)));
    } else {
        show_error(this, message_for(opening.error(), {}));
    }
}

void MainFrame::catch_up() {
    // Not before the first paint, which would wait for the drawing.
    if (GetIcons().IsEmpty()) SetIcons(program_icons());
    // A game that nobody has touched for so long has been left, and the screen may sleep.
    constexpr std::int64_t an_hour = 3600;
    const SavedGame* saved = slot(Tab::game).page()->game_in_view();
    platform::keep_awake(
        saved != nullptr && !saved->finished && seconds_between(saved->touched, now()) < an_hour,
        tr("A game is being played"));
    if (saved != nullptr && saved->finished &&
        std::exchange(backed_up_, {{saved->id, saved->revision}}) != std::pair(saved->id, saved->revision))
        backups_.soon();
    backups_.tick(settings_.second_backup_folder);
    try {
        // Not under an open form, which refers to what the page holds.
        if (!platform::is_nested() && history_.changed_elsewhere()) reload_page();
    } catch (const StoreError&) {
        return;  // the next entry meets the trouble, and reports it
    }
}

}  // namespace ohhell::ui
