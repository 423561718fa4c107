#pragma once

#include <optional>

#include "model/rules/rules.hpp"

namespace ohhell {

/// Where a round stands among the parts of its game.
struct PlaceInParts {
    /// Nothing for a round that is played by the rule set's ordinary rules.
    std::optional<PartNumber> part{};
    /// It is its part's last round. Hands that have no parts count as one, if a formula asks.
    bool ends_part = false;

    bool operator==(const PlaceInParts&) const = default;
};

/// Null for an ordinary round.
[[nodiscard]] const Part* find_part(const Rules& rules, std::optional<PartNumber> number);

/// The rules of a round in this part. The part's `then` lines come before the rule set's, and its `forbid`
/// lines after.
[[nodiscard]] RoundRules rules_in_part(const Rules& rules, std::optional<PartNumber> number);

/// The ordinary rules of a round, and then those of each part.
[[nodiscard]] std::vector<RoundRules> every_kind_of_round(const Rules& rules);

/// Whether parts give the hand sizes, in place of the pattern and the list.
[[nodiscard]] bool is_planned_in_parts(const Rules& rules);

/// Whether the table must be told of this part, because it has a name or is played differently.
[[nodiscard]] bool is_special(const Part& part);

}  // namespace ohhell
