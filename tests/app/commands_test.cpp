#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "app/present/command_table.hpp"
#include "app/present/round_heading.hpp"
#include "db/store/game_list.hpp"
#include "model/rules/presets.hpp"
#include "tests/app/keyboard.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("every command has one row, which says what it does and how to reach it") {
    std::set<Command> in_menus;
    for (const Menu& menu : menu_bar()) {
        for (const auto& group : menu.groups) {
            for (const MenuItem& item : group) {
                CHECK_FALSE(item.label.empty());
                CHECK(in_menus.insert(item.command).second);
            }
        }
    }
    std::set<Command> seen;
    for (const CommandRow& row : command_table()) {
        CAPTURE(static_cast<int>(row.command));
        CHECK(seen.insert(row.command).second);
        CHECK(row.run);
        CHECK(in_menus.contains(row.command) == !row.menu_label.empty());
        // The keys and labels of calls come from the rules.
        CHECK((row.command == Command::make_call || !row.menu_label.empty() || !row.button_label.empty() ||
               !row.keys.empty() || !row.meaning.empty()));
    }
    CHECK(seen.size() == static_cast<std::size_t>(Command::about) + 1);
    for (const auto& group : game_menu()) {
        for (const Command command : group) CHECK_FALSE(button_label(command).empty());
    }
}

TEST_CASE("no key belongs to two commands") {
    std::vector<std::pair<Key, Command>> bound;
    for (const CommandRow& row : command_table()) {
        for (const Key& key : row.keys) bound.emplace_back(key, row.command);
        if (row.shortcut) bound.emplace_back(*row.shortcut, row.command);
    }
    for (const auto& one : bound) {
        const auto clashes = [&](const auto& other) {
            return other.first == one.first && other.second != one.second;
        };
        CHECK_MESSAGE(std::ranges::none_of(bound, clashes), key_text(one.first));
    }
}

TEST_CASE_FIXTURE(Keyboard,
                  "under every preset each trump has a key, and B is the bonus where there is one") {
    for (const Preset& each : presets()) {
        CAPTURE(each.id);
        sit_at(start(each.rules, {"Ann", "Ben", "Cy", "Dee"}));
        const std::vector<TrumpKey> keys = trump_keys(each.rules);
        CHECK(keys.size() == each.rules.table.suits.size() + 1);
        for (const TrumpKey& trump : keys) {
            CHECK(command_for_key(context(trump.key)) == Command::call_trump);
            CHECK(std::ranges::count(keys, trump.key, &TrumpKey::key) == 1);
        }
        CHECK(command_for_key(context(typing("l"))) == Command::let_stand);
        if (each.rules.scoring.bonus != BonusRule::none)
            CHECK(command_for_key(context(typing("b"))) == Command::bonus);
    }
}

TEST_CASE_FIXTURE(Keyboard, "in Rage, B asks for the bonus and blue takes its next free letter") {
    sit_at(start(preset("rage")));
    type("r100b");
    CHECK(scorer->bonus_for() == ann);
    CHECK(round(1).trump == Trump{"red"});
    CHECK(words_of(round_heading(scorer->game()).trump_choices.at(0).mark) == "R");
    CHECK(words_of(round_heading(scorer->game()).trump_choices.at(4).mark) == "B(U)");
    type("u");
    CHECK(round(1).trump == Trump{"blue"});
}

TEST_CASE("the list of keys comes from the table, with the trumps of the rules") {
    const auto keys_under = [](const char* id) {
        Strings keys;
        for (const KeyListLine& line : key_list(preset(id))) keys.push_back(line.keys);
        return keys;
    };
    CHECK(keys_under("traditional") == Strings{"0 – 9", "+, then a digit", "Enter", "Space", "← →", "↑ ↓",
                                               "S H D C N", "L", "B", "Backspace, Ctrl+Z", "Ctrl+Y", "Ctrl+E",
                                               "Ctrl+L", "Ctrl+T", "F11"});
    CHECK(keys_under("pocha").at(6) == "O C E B N");
}

TEST_CASE_FIXTURE(Keyboard, "a command is enabled only when it can do something") {
    const auto enabled = [&](Command command) { return is_enabled(command, context()); };
    sit_at(start());
    for (const Command command : {Command::undo, Command::redo, Command::end_game, Command::correct_round,
                                  Command::rematch, Command::come_back, Command::bonus})
        CHECK_FALSE(enabled(command));
    run(Command::correct_round, context());
    CHECK(screen.game_dialogs.empty());

    type("000010");
    for (const Command command : {Command::undo, Command::end_game, Command::correct_round, Command::join})
        CHECK(enabled(command));
    run(Command::end_game, context());
    CHECK(enabled(Command::rematch));
    CHECK(enabled(Command::adjust));
    CHECK_FALSE(enabled(Command::join));
    CHECK_FALSE(command_for_key(context(typing("1"))));
    CHECK_FALSE(command_for_key(context({Key::Name::enter})));
}

TEST_CASE_FIXTURE(Keyboard, "a page with no game can run every command that it enables") {
    const CommandContext bare{session, screen};
    for (const CommandRow& row : command_table()) run(row.command, bare);
    CHECK(screen.dialogs.size() == 11);
    CHECK(screen.game_dialogs.empty());
    CHECK(screen.has_quit);
}

TEST_CASE_FIXTURE(Keyboard, "Escape clears a number half typed before it leaves the table view") {
    sit_at(start());
    run(Command::table_view, context());
    type("+");
    press({Key::Name::escape});
    CHECK(scorer->tens() == 0);
    CHECK(screen.table_view);
    press({Key::Name::escape});
    CHECK_FALSE(screen.table_view);
}

TEST_CASE_FIXTURE(Keyboard, "a finished game can be copied and played again") {
    sit_at(open(sample_game()));
    run(Command::copy_result, context());
    CHECK(screen.clipboard.starts_with("Oh Hell: Ann wins with 31\n"));
    CHECK(screen.clipboard.ends_with(
        "1. Ann 31 (made 3 of 3 bids)\n2. Cy 21 (made 2 of 3 bids)\n3. Ben 12 (made 1 of 3 bids)"));
    run(Command::rematch, context());
    REQUIRE(screen.playing);
    CHECK(screen.playing->saved().id == GameId{2});
}

TEST_CASE_FIXTURE(Keyboard, "in a list, Undo brings back the game that was deleted") {
    ListSelection list{.chosen = open(sample_game())->saved().id, .shows_bin = false, .deleted_last = {}};
    const CommandContext page{.session = session, .screen = screen, .list = &list, .key = {Key::Name::del}};
    run(must(command_for_key(page)), page);
    CHECK(count_games(session.history()) == 0);
    run(Command::undo, page);
    CHECK(count_games(session.history()) == 1);
    CHECK(list.chosen == GameId{1});
    CHECK_FALSE(is_enabled(Command::undo, page));
}

}  // namespace
}  // namespace ohhell::test
