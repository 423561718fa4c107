#include "db/store/rule_sets.hpp"

#include <algorithm>

#include "db/store/sql.hpp"
#include "model/limits.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

bool is_newer_rule_set(Database& history, const std::string& name) {
    return std::ranges::count(newer_rule_set_names(history), text::fold(name)) > 0;
}

}  // namespace

std::vector<Rules> saved_rule_sets(Database& history) {
    return history.reading([&] {
        std::vector<Rules> sets;
        for (Query row(history, "SELECT toml FROM rule_sets ORDER BY name_key"); row.next();) {
            if (auto rules = read_stored_rules(row[0].getString())) sets.push_back(std::move(*rules));
        }
        return sets;
    });
}

std::vector<std::string> newer_rule_set_names(Database& history) {
    return history.reading([&] {
        std::vector<std::string> names;
        for (Query row(history, "SELECT name_key, toml FROM rule_sets ORDER BY name_key"); row.next();) {
            if (rules_are_newer(row[1].getString())) names.push_back(row[0].getString());
        }
        return names;
    });
}

SavedRuleSets::SavedRuleSets(Database& history)
    : all_(saved_rule_sets(history)),
      newer_names_(newer_rule_set_names(history)),
      history_file_(history.file()) {}

std::optional<Rules> SavedRuleSets::named(const std::string& name) const {
    const std::string key = text::fold(name);
    for (const Rules& rules : all_) {
        if (text::fold(rules.name) == key) return rules;
    }
    if (std::ranges::count(newer_names_, key) > 0) throw StoreError(StoreError::Cause::newer, history_file_);
    return std::nullopt;
}

void save_rule_set(Database& history, const Rules& rules, const std::optional<std::string>& renamed_from) {
    history.writing([&] {
        if (renamed_from) delete_rule_set(history, *renamed_from);
        execute(history, "INSERT OR REPLACE INTO rule_sets VALUES (?, ?)", text::fold(rules.name),
                write_rules(rules));
    });
}

void delete_rule_set(Database& history, const std::string& name) {
    history.writing([&] { execute(history, "DELETE FROM rule_sets WHERE name_key = ?", text::fold(name)); });
}

std::optional<Rules> saved_rule_set(Database& history, const std::string& name) {
    return SavedRuleSets(history).named(name);
}

bool is_rules_name_taken(Database& history, const std::string& name) {
    return find_preset(name) != nullptr || is_newer_rule_set(history, name) || saved_rule_set(history, name);
}

std::string free_rules_name(Database& history, const std::string& name) {
    constexpr std::size_t room_for_a_number = 4;
    std::string free = text::shortened(name, limits::name_length);
    for (int number = 2; is_rules_name_taken(history, free); ++number)
        free = text::shortened(name, limits::name_length - room_for_a_number) + ' ' + std::to_string(number);
    return free;
}

}  // namespace ohhell
