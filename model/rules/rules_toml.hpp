#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"
#include "model/rules/rules_writing.hpp"

namespace ohhell {

using RulesProblems = std::vector<RulesProblem>;

/// Rules as read from a text, with the line of each key.
struct WrittenRules {
    Rules rules;
    std::map<std::string, int, std::less<>> lines{};

    /// The problem, with its line if the text set that key.
    [[nodiscard]] RulesProblem placed(RulesProblem problem) const;
};

/// A rules file as people write it: merged over its base preset, and playable by some table.
[[nodiscard]] tl::expected<WrittenRules, RulesProblems> read_rules(std::string_view toml,
                                                                   std::string_view name_if_none);

/// Reads what write_rules() wrote. It uses no preset and does not check that the rules are playable, so a
/// later change to either cannot change or reject a stored game.
[[nodiscard]] tl::expected<Rules, RulesProblems> read_stored_rules(std::string_view toml);

/// Whether stored rules look like the work of a later release rather than damage: they have every key that
/// this release always writes, and their only problems are keys, choices or words in a formula that it does
/// not know. A number out of range counts as damage.
[[nodiscard]] bool rules_are_newer(std::string_view toml);

/// Finds the rules that `base` names; it is given nothing if the text names none.
using BaseFinder =
    std::function<tl::expected<Rules, RulesProblemKind>(const std::optional<std::string>& base)>;

/// The step that all readers share: the text's keys, merged over a base.
[[nodiscard]] tl::expected<WrittenRules, RulesProblems> merge_rules(std::string_view toml,
                                                                    const BaseFinder& find_base);

}  // namespace ohhell
