#pragma once

#include <string>
#include <vector>

#include "db/store/database.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {

/// Every rule set on offer: the core presets, the family's own, and then the related games. The id of a
/// family's rule set is its name. If `history` is null, there are only presets.
[[nodiscard]] std::vector<Preset> available_rules(Database* history);

/// The same for the window's lists, which begin with the family's own rule sets.
[[nodiscard]] std::vector<Preset> own_rules_first(Database& history);

}  // namespace ohhell
