#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/game/game_log.hpp"

namespace ohhell {

/// An entry as the history stores it. Whatever a release has written must stay readable.
[[nodiscard]] std::string entry_to_json(const Entry& entry);
[[nodiscard]] nlohmann::ordered_json entry_to_tree(const Entry& entry);

/// These throw DamagedLog.
[[nodiscard]] Entry entry_from_json(std::string_view text);
[[nodiscard]] Entry entry_from_tree(const nlohmann::json& json);

/// Every name that a stored entry can hold: a line for each kind of fact with its fields, and a line for
/// each list of choices. A test compares this with what the schema's version allows.
[[nodiscard]] std::vector<std::string> stored_entry_names();

/// Reads a game's own copy of its rules. Throws DamagedLog.
[[nodiscard]] Rules rules_from_stored(const std::string& toml);

}  // namespace ohhell
