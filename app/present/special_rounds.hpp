#pragma once

#include <optional>
#include <string>

#include "model/rules/parts.hpp"

namespace ohhell {

/// How the sheet, the staircase and the banner show a round that is played differently.
struct SpecialRound {
    /// "★". Parts of one name share a mark.
    std::string mark;
    /// "No trump"
    std::string title;

    bool operator==(const SpecialRound&) const = default;
};

/// Nothing for an ordinary round.
[[nodiscard]] std::optional<SpecialRound> special_round(const Rules& rules, std::optional<PartNumber> part);

}  // namespace ohhell
