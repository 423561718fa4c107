#include "app/present/commands.hpp"

#include <algorithm>

#include <cassert>

#include "app/present/command_table.hpp"
#include "app/present/menu_layout.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/house_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {
namespace {

const CommandRow& row_for(Command command) {
    const std::vector<CommandRow>& table = command_table();
    const auto row = std::ranges::find(table, command, &CommandRow::command);
    assert(row != table.end());
    return *row;
}

bool is_in_scope(KeyScope scope, const CommandContext& context) {
    switch (scope) {
        case KeyScope::round_in_play: return context.scorer != nullptr && context.scorer->round() != nullptr;
        case KeyScope::game_page: return context.scorer != nullptr;
        case KeyScope::history_page: return context.list != nullptr;
        case KeyScope::new_game_form: return context.start_game != nullptr;
    }
    return false;
}

std::vector<Key> keys_of(const CommandRow& row, const Rules& rules) {
    std::vector<Key> keys = row.keys;
    if (row.command == Command::call_trump) {
        for (const TrumpKey& each : trump_keys(rules)) keys.push_back(each.key);
    } else if (row.command == Command::make_call) {
        for (const std::optional<Key>& key : call_keys(rules)) {
            if (key) keys.push_back(*key);
        }
    }
    return keys;
}

KeyListLine trump_line(const CommandRow& row, const Rules& rules) {
    std::vector<std::string> keys;
    std::vector<std::string> names;
    for (const TrumpKey& each : trump_keys(rules)) {
        keys.push_back(key_text(each.key));
        names.push_back(trump_name(each.trump) + " (" + keys.back() + ')');
    }
    const bool usual_suits = rules.table.suits == Rules().table.suits;
    return {joined(keys, " "), usual_suits ? row.meaning.translated() : tr("Trump: {}", joined(names, ", "))};
}

void add_call_lines(std::vector<KeyListLine>& lines, const Rules& rules) {
    const std::vector<std::optional<Key>> keys = call_keys(rules);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i])
            lines.push_back({key_text(*keys[i]), tr("{}, for the chosen player", label_of(rules.calls[i]))});
    }
}

/// Whether a call has the key of a command that these rules do not need.
bool is_taken_over(const CommandRow& row, const Rules& rules) {
    return !row.keys.empty() && std::ranges::count(call_keys(rules), row.keys.front()) > 0;
}

std::string keys_text_of(const CommandRow& row) {
    if (row.keys_text != nullptr) return row.keys_text();
    if (row.keys.empty()) return key_text(row.shortcut.value());
    std::vector<std::string> names;
    for (const Key& key : row.keys) names.push_back(key_text(key));
    return joined(names, ", ");
}

std::vector<std::vector<MenuItem>> menu_items(const std::vector<std::vector<Command>>& layout) {
    std::vector<std::vector<MenuItem>> groups;
    for (const std::vector<Command>& group : layout) {
        std::vector<MenuItem>& items = groups.emplace_back();
        for (const Command command : group)
            items.push_back({command, row_for(command).menu_label.translated(), row_for(command).shortcut});
    }
    return groups;
}

}  // namespace

bool is_enabled(Command command, const CommandContext& context) {
    const CommandRow& row = row_for(command);
    return row.enabled == nullptr || row.enabled(context);
}

void run(Command command, const CommandContext& context) {
    if (is_enabled(command, context)) row_for(command).run(context);
}

std::optional<Command> command_for_key(const CommandContext& context) {
    for (const CommandRow& row : command_table()) {
        if (!is_in_scope(row.scope, context)) continue;
        const std::vector<Key> keys = context.game ? keys_of(row, context.game->game().rules) : row.keys;
        if (std::ranges::count(keys, context.key) > 0) return row.command;
    }
    return std::nullopt;
}

std::optional<Command> command_for_shortcut(const Key& key) {
    const auto row = std::ranges::find(command_table(), key, &CommandRow::shortcut);
    return row == command_table().end() ? std::nullopt : std::optional(row->command);
}

std::string button_label(Command command) {
    return row_for(command).button_label.translated();
}

std::vector<Menu> menu_bar() {
    std::vector<Menu> menus;
    for (const MenuLayout& layout : menu_layout())
        menus.push_back({layout.title.translated(), menu_items(layout.groups)});
    return menus;
}

std::vector<std::vector<MenuItem>> table_menu() {
    return menu_items(table_button_layout());
}

std::vector<KeyListLine> key_list(const Rules& rules) {
    std::vector<KeyListLine> lines;
    for (const CommandRow& row : command_table()) {
        if (row.command == Command::call_trump) {
            lines.push_back(trump_line(row, rules));
        } else if (row.command == Command::make_call) {
            add_call_lines(lines, rules);
        } else if (!row.meaning.empty() && !is_taken_over(row, rules)) {
            lines.push_back({keys_text_of(row), row.meaning.translated()});
        }
    }
    return lines;
}

}  // namespace ohhell
