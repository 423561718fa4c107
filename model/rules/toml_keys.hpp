#pragma once

#include <toml++/toml.h>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// "hands" of "hands.max"; empty for a key in no section.
[[nodiscard]] std::string_view section_of(std::string_view key);
/// "max" of "hands.max".
[[nodiscard]] std::string_view short_key_of(std::string_view key);

[[nodiscard]] int line_of(const toml::node& node);

[[nodiscard]] tl::expected<toml::table, RulesProblem> parse_toml(std::string_view toml);

/// The values of a TOML table and of its sections, under keys such as "hands.max".
using TomlValues = std::map<std::string, const toml::node*, std::less<>>;

/// Adds a problem for each key that is not one of the `known`, or is given twice.
[[nodiscard]] TomlValues values_by_key(const toml::table& table, const std::vector<std::string>& known,
                                       std::vector<RulesProblem>& problems);

}  // namespace ohhell
