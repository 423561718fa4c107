#pragma once

#include <optional>
#include <vector>

#include "db/store/database.hpp"
#include "model/name.hpp"
#include "model/rules/rules.hpp"

/// The family's own rule sets. Games keep their own copy of the rules, so nothing here touches a game.
namespace ohhell {

/// Sorted by name. A rule set that cannot be read is left out, but stays in the history.
[[nodiscard]] std::vector<Rules> saved_rule_sets(Database& history);

/// The folded names of the rule sets that are left out because they are from a newer release.
[[nodiscard]] std::vector<std::string> newer_rule_set_names(Database& history);

/// The rule sets as they were when this was made. It needs no connection, so any thread may ask it.
class SavedRuleSets {
public:
    explicit SavedRuleSets(Database& history);

    [[nodiscard]] const std::vector<Rules>& all() const { return all_; }
    /// Throws StoreError if the rule set is from a newer release.
    [[nodiscard]] std::optional<Rules> named(const std::string& name) const;

private:
    std::vector<Rules> all_;
    std::vector<std::string> newer_names_;
    std::filesystem::path history_file_;
};

/// Saves the rules under their name. They replace any rule set with that name or the name `renamed_from`.
/// They must have passed make_consistent().
void save_rule_set(Database& history, const Rules& rules,
                   const std::optional<std::string>& renamed_from = {});

void delete_rule_set(Database& history, const std::string& name);

/// Whether a preset or a saved rule set has this name.
[[nodiscard]] bool is_rules_name_taken(Database& history, const std::string& name);
/// The name, with a number after it if the name is taken.
[[nodiscard]] std::string free_rules_name(Database& history, const std::string& name);
/// Throws StoreError if the rule set is from a newer release.
[[nodiscard]] std::optional<Rules> saved_rule_set(Database& history, const std::string& name);

}  // namespace ohhell
