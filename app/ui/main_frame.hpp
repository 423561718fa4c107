#pragma once

#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wx/frame.h>
#include <wx/notebook.h>
#include <wx/timer.h>
#include <wx/weakref.h>

#include "app/ui/game/tv_window.hpp"
#include "app/ui/page.hpp"
#include "app/ui/page_slot.hpp"

namespace ohhell::ui {

class WindowHost;

/// The window. It holds the pages, and passes keys and menu commands to the one in view.
class MainFrame : public wxFrame, public Shell {
public:
    /// Opens on `game`, or on the new-game form if that is null.
    MainFrame(WindowHost& host, Session& session, std::shared_ptr<LiveGame> game);

    [[nodiscard]] WindowHost& host() { return host_; }
    [[nodiscard]] Session& session() override { return session_; }
    [[nodiscard]] InputGuard& guard() override { return guard_; }
    [[nodiscard]] PhoneSharing& phones() override;
    [[nodiscard]] Page& page() const;

    /// The game on the Game page, whichever page is in view. Null if it has none.
    [[nodiscard]] const SavedGame* game_at_table() const { return slot(Tab::game).page()->game_in_view(); }

    void open(Dialog dialog) override;
    void open(GameDialog dialog, LiveGame& game) override;
    void show_error(const Message& message) override;
    void show_notice(const std::string& notice) override;
    void turn_to(Tab tab) override;
    void show_games(const GameLink& link) override;
    void play(std::shared_ptr<LiveGame> game) override;
    void set_up_game(const std::optional<Rules>& rules) override;
    [[nodiscard]] bool in_table_view() const override { return table_view_; }
    void set_table_view(bool on) override;
    void open_tv_window() override;
    [[nodiscard]] bool has_tv_window() const { return tv_.get() != nullptr; }
    void copy_to_clipboard(const std::string& text) override;
    void quit() override { Close(); }

    /// Throws FileError.
    void change_settings(const Settings& settings);
    void remember_size();
    /// Imports games, or a rules file.
    void import(const std::vector<std::filesystem::path>& files);

private:
    [[nodiscard]] PageSlot& slot(Tab tab) const;
    void show_on_game_tab(Page* page);
    void reload_page();
    void update_title();
    void on_key_at_tv(const wxKeyEvent& event);
    void enter_tab();
    void make_page(Tab tab);
    /// For an error in work that nobody asked for. Such work is repeated, so damage is reported only once.
    void report_if_damage(const std::exception_ptr& error);
    void every_second();

    WindowHost& host_;
    Session& session_;
    bool table_view_ = false;
    bool damage_reported_ = false;
    InputGuard guard_;
    wxNotebook* tabs_;
    wxWeakRef<TvWindow> tv_;
    /// Why the last backup failed; null if it did not.
    std::exception_ptr backup_error_;
    Subscription backup_tries_;
    Subscription phone_changes_;
    wxTimer timer_;
};

}  // namespace ohhell::ui
