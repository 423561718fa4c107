#pragma once

#include <wx/panel.h>

#include "app/session/settings.hpp"
#include "app/ui/parts/input_guard.hpp"
#include "db/store/database.hpp"
#include "db/store/games.hpp"

namespace ohhell::ui {

/// What the menus can ask of the page in view.
enum class Command : std::uint8_t {
    rematch,
    end_game,
    undo,
    redo,
    correct_round,
    bonus,
    show_log,
    let_bid_stand,
    adjust,
    join,
    sit_out,
    leave,
    come_back,
    swap_seats,
    change_dealer,
    redeal,
    plan_rounds,
    correct_score,
    series,
    date_and_note,
    bin,
    copy_result,
    print,
    export_game,
};

/// What a page can ask of the window around it.
class Shell {
public:
    Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    virtual ~Shell() = default;

    [[nodiscard]] virtual Database& history() = 0;
    [[nodiscard]] virtual InputGuard& guard() = 0;

    [[nodiscard]] virtual const Settings& settings() const = 0;
    [[nodiscard]] virtual bool in_table_view() const = 0;
    virtual void set_table_view(bool on) = 0;

    /// Turns to the Game page with this game on it.
    virtual void play(SavedGame saved) = 0;
    /// Turns to the new-game form, with these rules chosen if any are given.
    virtual void set_up_game(const std::optional<Rules>& rules) = 0;
    /// It continues the game's series, unless that is decided.
    virtual void rematch(const SavedGame& saved) = 0;
};

class Page : public wxPanel {
public:
    Page(wxWindow* parent, Shell& shell);

    /// Reads the history again: the page has come into view, or another window has written.
    virtual void reload() = 0;
    /// Puts the focus where typing should go.
    virtual void take_focus() = 0;
    /// The game that the page is about; null if there is none.
    [[nodiscard]] virtual const SavedGame* game_in_view() const { return nullptr; }
    /// The rules that Help should explain.
    [[nodiscard]] virtual Rules rules_in_view() const;
    /// Returns whether the page has used the key.
    virtual bool on_key(const wxKeyEvent& /*key*/) { return false; }
    [[nodiscard]] virtual bool can(Command /*command*/) const { return false; }
    virtual void run(Command /*command*/) {}

protected:
    [[nodiscard]] Shell& shell() const { return shell_; }

private:
    Shell& shell_;
};

}  // namespace ohhell::ui
