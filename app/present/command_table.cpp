#include "app/present/command_table.hpp"

#include <algorithm>

#include "app/present/command_groups.hpp"
#include "app/present/words/game_words.hpp"
#include "model/game/bonus.hpp"

namespace ohhell {

const std::vector<CommandRow>& command_table() {
    static const std::vector<CommandRow> table = [] {
        std::vector<CommandRow> rows;
        for (const auto& part :
             {scoring_commands(), table_commands(), whole_game_commands(), program_commands()})
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }();
    return table;
}

namespace {

std::vector<Key> keys_of_commands(const Rules& rules) {
    // On a French keyboard these are the keys of digits.
    std::vector<Key> reserved{typing("é"), typing("è"), typing("ç"), typing("à")};
    for (const CommandRow& row : command_table()) {
        const bool key_is_free = row.command == Command::bonus && !has_entries_after_play(rules);
        if (!key_is_free) reserved.insert(reserved.end(), row.keys.begin(), row.keys.end());
    }
    return reserved;
}

}  // namespace

std::vector<TrumpKey> trump_keys(const Rules& rules) {
    return trump_keys(rules, keys_of_commands(rules));
}

std::vector<std::optional<Key>> call_keys(const Rules& rules) {
    if (rules.calls.empty()) return {};
    std::vector<Key> reserved = keys_of_commands(rules);
    for (const TrumpKey& each : trump_keys(rules)) reserved.push_back(each.key);
    return call_keys(rules, reserved);
}

std::string trump_tip(const Rules& rules, const Trump& trump) {
    const std::vector<TrumpKey> keys = trump_keys(rules);
    const auto found = std::ranges::find(keys, trump, &TrumpKey::trump);
    return trump_name(trump) + (found == keys.end() ? "" : " (" + key_text(found->key) + ")");
}

}  // namespace ohhell
