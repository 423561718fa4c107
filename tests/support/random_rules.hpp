#pragma once

#include "model/rules/rules.hpp"

namespace ohhell::test {

/// `plain` rules have no calls, parts, tallies, further lines, other order of bidding or other end.
enum class Variety : bool { plain, any };

/// Inside a property: a rule set that a table of this size can play, in which any option may differ from
/// its default. Its plan is short, so that whole games are quick.
[[nodiscard]] Rules random_rules(int players, Variety variety = Variety::any);

}  // namespace ohhell::test
