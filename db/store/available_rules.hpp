#pragma once

#include <string>
#include <vector>

#include "db/store/database.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {

/// Every rule set on offer: the core presets, the family's own, then the relatives. One of the family's
/// has its name for its id. Without a history there are only presets.
[[nodiscard]] std::vector<Preset> available_rules(Database* history);

}  // namespace ohhell
