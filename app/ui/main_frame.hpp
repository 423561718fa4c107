#pragma once

#include <wx/frame.h>
#include <wx/notebook.h>
#include <wx/timer.h>

#include "app/ui/files/auto_backup.hpp"
#include "app/ui/page_slot.hpp"
#include "app/ui/session.hpp"

namespace ohhell::ui {

enum class Tab : std::uint8_t { game, history, players, rules };

/// The window. It holds the pages and passes keys and menu commands to the one in view.
class MainFrame : public wxFrame, public Shell {
public:
    /// Opens on `game` if one is given, else on the new-game form.
    MainFrame(Session& session, Database& history, std::optional<SavedGame> game);

    [[nodiscard]] Session& session() { return session_; }

    [[nodiscard]] Database& history() override { return history_; }
    [[nodiscard]] InputGuard& guard() override { return guard_; }
    [[nodiscard]] const Settings& settings() const override { return settings_; }
    [[nodiscard]] bool in_table_view() const override { return table_view_; }
    void set_table_view(bool on) override;
    void play(SavedGame saved) override;
    void set_up_game(const std::optional<Rules>& rules) override;
    void rematch(const SavedGame& saved) override;

    /// Throws FileError.
    void change_settings(const Settings& settings);
    void remember_size();
    /// Games, or a rules file.
    void import(const std::vector<std::filesystem::path>& files);
    void turn_to(Tab tab);
    [[nodiscard]] Page& page() const;

private:
    [[nodiscard]] PageSlot& slot(Tab tab) const;
    void show_on_game_tab(Page* page);
    void reload_page();
    void take_name();
    void enter_tab();
    void catch_up();

    Session& session_;
    Database& history_;
    Settings settings_ = load_settings();
    bool table_view_ = false;
    InputGuard guard_;
    wxNotebook* tabs_;
    std::optional<Message> backup_error_;
    AutoBackup backups_;
    /// The last game that was seen to end.
    std::optional<std::pair<GameId, Revision>> backed_up_;
    wxTimer watch_;
};

}  // namespace ohhell::ui
