#include "app/ui/main_frame.hpp"

#include <wx/app.h>
#include <wx/clipbrd.h>
#include <wx/dnd.h>
#include <wx/menu.h>

#include "app/present/reading_order.hpp"
#include "app/present/words/error_message.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/files/import_dialog.hpp"
#include "app/ui/game/game_page.hpp"
#include "app/ui/history/history_page.hpp"
#include "app/ui/icon.hpp"
#include "app/ui/key_events.hpp"
#include "app/ui/menus.hpp"
#include "app/ui/new_game/new_game_page.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"
#include "app/ui/players/players_page.hpp"
#include "app/ui/records/records_page.hpp"
#include "app/ui/rules/rules_page.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_size.hpp"
#include "db/store/store_error.hpp"
#include "db/system/clock.hpp"
#include "db/system/paths.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

namespace {

class FileDrop : public wxFileDropTarget {
public:
    explicit FileDrop(MainFrame& frame) : frame_(frame) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& names) override {
        std::vector<std::filesystem::path> files;
        for (const wxString& name : names) files.push_back(path_from_utf8(from_wx(name)));
        // Later, so that the program it came from is not kept waiting.
        open_later(frame_, [&frame = frame_, files] { frame.import(files); });
        return true;
    }

private:
    MainFrame& frame_;
};

}  // namespace

MainFrame::MainFrame(WindowHost& host, Session& session, std::shared_ptr<LiveGame> game)
    : wxFrame(nullptr, wxID_ANY, {}, wxDefaultPosition, opening_window_size(session.settings())),
      host_(host),
      session_(session),
      tabs_(new wxNotebook(this, wxID_ANY, {}, GetClientSize())),
      backup_tries_(session.backups().subscribe([this](const std::exception_ptr& error) {
          backup_error_ = error;
          update_title();
          if (error) report_if_damage(error);
      })),
      phone_changes_(host.phones().subscribe([this] { update_title(); })),
      timer_(this) {
    choose_theme(settings().theme);
    // The size within the window manager's frame, which is not known yet and so cannot be counted in.
    SetClientSize(opening_window_size(settings()));
    SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    SetMinSize(least_window_size(settings()));
    if (settings().maximised) Maximize();
    SetDropTarget(new FileDrop(*this));
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        remember_size();
        // It is destroyed only when idle, and a key that is already on its way must open no form.
        Hide();
        if (tv_) tv_->Hide();
        Disable();
        host_.phones().stop();
        event.Skip();
    });
    update_title();

    add_menus(*this);
    for (const std::string& title : {tr("Game"), tr("History"), tr("Players"), tr("Records"), tr("Rules")})
        tabs_->AddPage(new PageSlot(tabs_), to_wx(title));

    // First, so that the page is laid out once, at its real size.
    platform::prepare_to_show(*this);
    if (game) {
        MainFrame::play(std::move(game));
    } else {
        MainFrame::set_up_game(std::nullopt);
    }

    on_theme_change(*this, apply_theme);
    tabs_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& /*event*/) {
        // Closing the window turns the pages as it removes them.
        if (!IsBeingDeleted()) enter_tab();
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& key) {
        const bool used = !platform::menu_is_open() && page().on_key(key);
        key.Skip(!used);
    });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { every_second(); });
    constexpr int milliseconds_in_a_second = 1000;
    timer_.Start(milliseconds_in_a_second);
}

PhoneSharing& MainFrame::phones() {
    return host_.phones();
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

void MainFrame::show_games(const GameLink& link) {
    turn_to(Tab::history);
    if (auto* history_page = dynamic_cast<HistoryPage*>(&page())) history_page->show_only(link);
    guard_.scene_changed();
}

void MainFrame::change_settings(const Settings& settings) {
    session_.change_settings(settings);
    choose_theme(settings.theme);
    update_title();
    Page* game_page = slot(Tab::game).page();
    if (game_page->live_game()) game_page->reload();
    phones().follow(phones().game(), settings);
    if (tv_ && game_page->live_game()) tv_->follow(game_page->live_game());
}

void MainFrame::remember_size() {
    Settings settings = load_settings();
    const Settings stored = settings;
    settings.maximised = IsMaximized();
    if (!IsMaximized() && !IsFullScreen()) {
        settings.window_width = wxRound(GetClientSize().x / platform::display_scale());
        settings.window_height =
            wxRound((GetClientSize().y + platform::menu_bar_height(*this)) / platform::display_scale());
    }
    try {
        if (settings != stored) save_settings(settings);
    } catch (const FileError&) {
        return;  // not worth keeping anybody from closing the window
    }
}

void MainFrame::import(const std::vector<std::filesystem::path>& files) {
    if (files.size() == 1 && text::fold(utf8_of(files.front().extension())) == ".toml") {
        turn_to(Tab::rules);
        if (const auto problem = dynamic_cast<RulesPage&>(page()).import_file(files.front()))
            show_error(*problem);
    } else if (import_files(this, history(), files)) {
        session_.games_were_imported();
        turn_to(Tab::history);
        page().reload();
    }
}

void MainFrame::update_title() {
    std::string title = settings().game_name;
    if (host_.phones().links()) title += " · " + tr("Shared with phones");
    if (backup_error_)
        title += " · ⚠ " + Message{tr("No backup could be made"), message_for(backup_error_).text()}.text();
    SetTitle(to_wx(in_reading_order(title)));
    wxTheApp->SetAppDisplayName(to_wx(settings().game_name));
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

void MainFrame::open_tv_window() {
    if (!tv_) {
        auto* tv = new TvWindow(this, session_, [this](const wxKeyEvent& key) { on_key_at_tv(key); });
        tv_ = tv;
        tv->follow(slot(Tab::game).page()->live_game());
    }
    tv_->Show();
    tv_->Raise();
}

void MainFrame::on_key_at_tv(const wxKeyEvent& event) {
    if (page().on_key(event)) return;
    // That window has no menus to take their shortcuts.
    const auto key = key_of(event);
    if (const auto command = key ? command_for_shortcut(*key) : std::nullopt) page().run(*command);
}

void MainFrame::enter_tab() {
    const auto tab = static_cast<Tab>(tabs_->GetSelection());
    if (tab != Tab::game) set_table_view(false);
    // After the notebook has moved the focus to the tab itself.
    CallAfter([this] { page().take_focus(); });
    platform::build_unseen(*tabs_, [&] {
        if (slot(tab).page() == nullptr) make_page(tab);
        reload_page();
    });
}

void MainFrame::make_page(Tab tab) {
    PageSlot& holder = slot(tab);
    try {
        if (tab == Tab::history) holder.hold(new HistoryPage(&holder, *this));
        if (tab == Tab::rules) holder.hold(new RulesPage(&holder, *this));
        if (tab == Tab::records) holder.hold(new RecordsPage(&holder, *this));
        if (tab == Tab::players) holder.hold(new PlayersPage(&holder, *this));
    } catch (...) {
        // An empty tab must not stay in view, since its keys would go to the game behind it.
        tabs_->ChangeSelection(static_cast<std::size_t>(Tab::game));
        throw;
    }
}

void MainFrame::reload_page() {
    page().reload();
    const SavedGame* saved = page().game_in_view();
    if (&page() == slot(Tab::game).page() && saved != nullptr && saved->binned) set_up_game(std::nullopt);
}

void MainFrame::show_on_game_tab(Page* page) {
    slot(Tab::game).hold(page);
    // Like the TV, the phones keep their game while the next is set up. So its bids stay secret too.
    if (page->live_game() || !host_.phones().links())
        host_.phones().follow(page->live_game(), session_.settings());
    tabs_->ChangeSelection(static_cast<std::size_t>(Tab::game));
    page->take_focus();
    guard_.scene_changed();
}

void MainFrame::play(std::shared_ptr<LiveGame> game) {
    if (tv_) tv_->follow(game);
    platform::build_unseen(*tabs_,
                           [&] { show_on_game_tab(new GamePage(&slot(Tab::game), *this, std::move(game))); });
}

void MainFrame::set_up_game(const std::optional<Rules>& rules) {
    set_table_view(false);
    // A form that is already there keeps the names typed into it.
    auto* form = dynamic_cast<NewGamePage*>(slot(Tab::game).page());
    if (form == nullptr) {
        platform::build_unseen(*tabs_, [&] {
            form = new NewGamePage(&slot(Tab::game), *this);
            show_on_game_tab(form);
        });
    }
    turn_to(Tab::game);
    if (rules) form->choose(*rules);
}

void MainFrame::open(Dialog dialog) {
    open_dialog(*this, dialog);
}

void MainFrame::open(GameDialog dialog, LiveGame& game) {
    guard_.scene_changed();
    open_dialog(*this, dialog, game);
    guard_.scene_changed();
}

void MainFrame::show_error(const Message& message) {
    ui::show_error(this, message);
}

void MainFrame::show_notice(const std::string& notice) {
    slot(static_cast<Tab>(tabs_->GetSelection())).show_notice(notice);
}

void MainFrame::copy_to_clipboard(const std::string& text) {
    const wxClipboardLocker clipboard;
    if (!clipboard) return;
    wxTheClipboard->SetData(new wxTextDataObject(to_wx(text)));
    // So that it can still be pasted when the program has been closed.
    wxTheClipboard->Flush();
}

void MainFrame::report_if_damage(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const StoreError& store_error) {
        if (!store_error.is_damage() || damage_reported_) return;
        damage_reported_ = true;
        session_.loop().report(error);
    } catch (const std::exception&) {
        return;
    }
}

void MainFrame::every_second() {
    // Not before the first paint, which would wait for the drawing.
    if (GetIcons().IsEmpty()) SetIcons(program_icons());
    const SavedGame* saved = slot(Tab::game).page()->game_in_view();
    platform::keep_awake(saved != nullptr && is_being_played(*saved, now()), tr("A game is being played"));
    session_.time_passed(std::chrono::seconds(1));
    try {
        // Not under an open form, which refers to what the page holds.
        if (!platform::is_nested() && session_.catch_up_with_other_programs()) reload_page();
    } catch (const StoreError&) {
        // Any other error the next entry will meet, and report.
        report_if_damage(std::current_exception());
    }
}

}  // namespace ohhell::ui
