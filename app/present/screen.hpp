#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "app/present/words/message.hpp"
#include "app/session/live_game.hpp"

namespace ohhell {

enum class Tab : std::uint8_t { game, history, players, records, rules };

enum class Dialog : std::uint8_t {
    import_games,
    paper_games,
    export_all,
    blank_sheet,
    backups,
    settings,
    trick_referee,
    phones,
    guide,
    keys,
    about,
};

/// A dialog about one game.
enum class GameDialog : std::uint8_t {
    export_game,
    print,
    ending,
    copy_picture,
    save_picture,
    replace_player,
    series,
    date_and_note,
    log,
    correct_round,
    correct_bonus,
    correct_score,
    join,
    sit_out,
    leave,
    come_back,
    swap_seats,
    change_dealer,
    plan_rounds,
    stop_by,
    change_rules,
    change_bid,
    adjust,
};

/// What a command can ask of the front end. The window is one; a test has its own.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // These return when the user has closed the dialog.
    virtual void open(Dialog dialog) = 0;
    virtual void open(GameDialog dialog, LiveGame& game) = 0;
    virtual void show_error(const Message& message) = 0;
    /// Says, for a few seconds, that something has happened out of sight.
    virtual void show_notice(const std::string& notice) = 0;

    virtual void turn_to(Tab tab) = 0;
    /// Turns to the Game page with this game on it.
    virtual void play(std::shared_ptr<LiveGame> game) = 0;
    /// Turns to the new-game form, with these rules chosen if any are given.
    virtual void set_up_game(const std::optional<Rules>& rules) = 0;
    [[nodiscard]] virtual bool in_table_view() const = 0;
    virtual void set_table_view(bool on) = 0;
    /// Opens a second window, which shows the game on the Game page to the room.
    virtual void open_tv_window() = 0;

    virtual void copy_to_clipboard(const std::string& text) = 0;
    virtual void quit() = 0;
};

}  // namespace ohhell
