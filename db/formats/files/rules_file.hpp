#pragma once

#include <filesystem>
#include <tl/expected.hpp>

#include "model/rules/rules_toml.hpp"

namespace ohhell {

/// If the rules have no name, they get the file's name. Throws FileError.
[[nodiscard]] tl::expected<WrittenRules, RulesProblems> read_rules_file(const std::filesystem::path& file);

/// Throws FileError.
void write_rules_file(const std::filesystem::path& file, const Rules& rules);

}  // namespace ohhell
