#pragma once

#include "model/rules/rules.hpp"

namespace ohhell::test {

/// Inside a property: a rule set that a table of this size can play, in which any option may differ from
/// its default. Its plan is short, so that whole games are quick.
[[nodiscard]] Rules random_rules(int players);

}  // namespace ohhell::test
