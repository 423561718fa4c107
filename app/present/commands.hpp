#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/present/keys.hpp"
#include "app/present/scorer.hpp"
#include "app/present/screen.hpp"
#include "app/session/session.hpp"

namespace ohhell {

/// Everything that a menu item, a key or a command button can do. Each has one row in command_table().
enum class Command : std::uint8_t {
    // Keeping score
    type_digit,
    add_ten,
    made_it,
    finish_count,
    choose_seat,
    choose_phase,
    call_trump,
    make_call,
    let_stand,
    close_round,
    bonus,
    undo,
    redo,
    try_again,
    escape,
    // Changing the game
    correct_round,
    correct_score,
    correct_total,
    end_game,
    join,
    sit_out,
    leave,
    come_back,
    swap_seats,
    change_dealer,
    redeal,
    plan_rounds,
    stop_by,
    change_rules,
    change_bid,
    let_bid_stand,
    adjust,
    // A game as a whole
    new_game,
    start_game,
    resume,
    rematch,
    series,
    date_and_note,
    show_log,
    show_ending,
    replace_player,
    copy_result,
    copy_picture,
    save_picture,
    print,
    export_game,
    delete_game,
    bring_back,
    // Files
    import_games,
    paper_games,
    export_all,
    blank_sheet,
    backups,
    settings,
    quit,
    // Looking around
    search,
    game_page,
    history_page,
    players_page,
    records_page,
    rules_page,
    trick_referee,
    table_view,
    tv_window,
    phones,
    guide,
    keys,
    about,
};

/// A list of games, as its commands see it.
struct ListSelection {
    /// It may be too damaged to open. A command that changes this asks the list to select that game.
    std::optional<GameId> chosen;
    bool shows_bin = false;
    /// What Undo would bring back.
    std::optional<GameId> deleted_last;

    bool operator==(const ListSelection&) const = default;
};

/// What a command acts on. Each page fills in what it has.
struct CommandContext {
    Session& session;
    Screen& screen;
    /// The game that the page is about.
    std::shared_ptr<LiveGame> game{};
    /// On the Game page.
    const Scorer* scorer = nullptr;
    Act act{};
    /// On the History page.
    ListSelection* list = nullptr;
    std::function<void()> focus_search{};
    /// On the Rules page, after a rule set has been deleted.
    std::function<void()> bring_back_rules{};
    /// On the new-game form.
    std::function<void()> start_game{};
    /// The key that called the command, if one did.
    Key key{};
};

[[nodiscard]] bool is_enabled(Command command, const CommandContext& context);
/// Does nothing if the command is not enabled.
void run(Command command, const CommandContext& context);

/// The command that `context.key` stands for on this page. It may not be enabled just now, and the key should
/// then do nothing else either. Menu shortcuts are left to the menus.
[[nodiscard]] std::optional<Command> command_for_key(const CommandContext& context);

/// The menu item that has this shortcut.
[[nodiscard]] std::optional<Command> command_for_shortcut(const Key& key);

[[nodiscard]] std::string button_label(Command command);

struct MenuItem {
    Command command{};
    /// With & before its mnemonic.
    std::string label;
    std::optional<Key> shortcut;
};

struct Menu {
    std::string title;
    /// A line is drawn between groups.
    std::vector<std::vector<MenuItem>> groups;
};

[[nodiscard]] std::vector<Menu> menu_bar();
/// The groups of the Table button on the Game page.
[[nodiscard]] std::vector<std::vector<MenuItem>> table_menu();
/// The groups of a game's More button in History.
[[nodiscard]] std::vector<std::vector<Command>> game_menu();

struct KeyListLine {
    std::string keys;
    std::string meaning;
};

/// The keys of the Game page under these rules, as Help lists them.
[[nodiscard]] std::vector<KeyListLine> key_list(const Rules& rules);

}  // namespace ohhell
