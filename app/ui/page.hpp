#pragma once

#include <memory>

#include <wx/panel.h>

#include "app/present/commands.hpp"
#include "app/present/ending.hpp"
#include "app/present/figure_card.hpp"
#include "app/session/phone_sharing.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/input_guard.hpp"

namespace ohhell::ui {

/// What a page can ask of the window around it.
class Shell : public Screen {
public:
    [[nodiscard]] virtual Session& session() = 0;
    [[nodiscard]] virtual InputGuard& guard() = 0;
    [[nodiscard]] virtual PhoneSharing& phones() = 0;
    /// Turns to History, with only these games listed.
    virtual void show_games(const GameLink& link) = 0;
    [[nodiscard]] Database& history() { return session().history(); }
    [[nodiscard]] const Settings& settings() { return session().settings(); }
};

/// What one tab of the window shows.
class Page : public wxPanel {
public:
    Page(wxWindow* parent, Shell& shell);

    /// Reads the history again: the page has come into view, or another program has written.
    virtual void reload() = 0;
    /// Puts the focus where typing should go.
    virtual void take_focus() = 0;

    /// The game that the page is about; null if there is none.
    [[nodiscard]] virtual std::shared_ptr<LiveGame> live_game() const { return nullptr; }
    /// The same game, to look at.
    [[nodiscard]] const SavedGame* game_in_view() const;
    /// Null unless the page is showing an ending, with its records.
    [[nodiscard]] virtual const Ending* ending_in_view() const { return nullptr; }
    /// The rules that Help should explain.
    [[nodiscard]] virtual Rules rules_in_view() const;

    /// Returns whether the page has used the key.
    virtual bool on_key(const wxKeyEvent& event);
    [[nodiscard]] bool can(Command command) { return is_enabled(command, command_context()); }
    /// Does nothing if the command is not enabled.
    void run(Command command) { run_with(command, command_context()); }
    /// A button in `parent` that has the command's label and runs it.
    wxButton* make_command_button(wxWindow* parent, Command command, Look look = Look::ordinary);

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }
    [[nodiscard]] virtual CommandContext command_context();
    virtual void run_with(Command command, const CommandContext& context) { ohhell::run(command, context); }

private:
    Shell& shell_;
};

}  // namespace ohhell::ui
