#pragma once

#include "app/present/words/rules_words.hpp"

namespace ohhell {

/// How to play under these rules, for somebody who never has.
[[nodiscard]] std::vector<RulesTopic> guide(const Rules& rules, int players);

}  // namespace ohhell
