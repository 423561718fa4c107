#include "db/store/rule_sets.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

void remove(SQLite::Database& database, const std::string& name) {
    SQLite::Statement statement(database, "DELETE FROM rule_sets WHERE name_key = ?");
    statement.bind(1, text::fold(name));
    statement.exec();
}

}  // namespace

std::vector<Rules> saved_rule_sets(History& history) {
    std::vector<Rules> sets;
    history.read([&](SQLite::Database& database) {
        SQLite::Statement query(database, "SELECT toml FROM rule_sets ORDER BY name_key");
        while (query.executeStep()) {
            if (auto rules = read_stored_rules(query.getColumn(0).getString()))
                sets.push_back(std::move(*rules));
        }
    });
    return sets;
}

void save_rule_set(History& history, const Rules& rules, const std::optional<std::string>& renamed_from) {
    history.write([&](SQLite::Database& database) {
        if (renamed_from) remove(database, *renamed_from);
        SQLite::Statement save(database, "INSERT OR REPLACE INTO rule_sets (name_key, toml) VALUES (?, ?)");
        save.bind(1, text::fold(rules.name));
        save.bind(2, write_rules(rules));
        save.exec();
    });
}

void delete_rule_set(History& history, const std::string& name) {
    history.write([&](SQLite::Database& database) { remove(database, name); });
}

}  // namespace ohhell
