#include "app/present/command_table.hpp"

#include <algorithm>

#include "app/present/command_groups.hpp"
#include "app/present/words/game_words.hpp"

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

std::vector<TrumpKey> trump_keys(const Rules& rules) {
    // On a French keyboard these are the keys of digits.
    std::vector<Key> reserved{typing("é"), typing("è"), typing("ç"), typing("à")};
    for (const CommandRow& row : command_table()) {
        const bool key_is_free = row.command == Command::bonus && rules.scoring.bonus == BonusRule::none;
        if (!key_is_free) reserved.insert(reserved.end(), row.keys.begin(), row.keys.end());
    }
    return trump_keys(rules, reserved);
}

std::string trump_tip(const Rules& rules, const Trump& trump) {
    const std::vector<TrumpKey> keys = trump_keys(rules);
    const auto found = std::ranges::find(keys, trump, &TrumpKey::trump);
    return trump_name(trump) + (found == keys.end() ? "" : " (" + key_text(found->key) + ")");
}

}  // namespace ohhell
