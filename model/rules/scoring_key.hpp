#pragma once

#include <string>
#include <string_view>

#include "model/rules/rules.hpp"

namespace ohhell {

/// Equal for scorings whose points may be compared. Every stored game has one, so the key of a scoring must
/// never change.
struct ScoringKey {
    bool lowest_wins = false;
    /// The formulas, the bonus rule, the streaks and what else decides a total. It is only for comparing,
    /// never for showing.
    std::string points{};

    /// Whether players go out, or formulas give the ranks.
    [[nodiscard]] bool ranks_by_more_than_totals() const;

    /// The text that the history holds.
    [[nodiscard]] std::string stored() const;
    [[nodiscard]] static ScoringKey from_stored(std::string_view text);

    bool operator==(const ScoringKey&) const = default;
};

[[nodiscard]] ScoringKey scoring_key(const Rules& rules);

}  // namespace ohhell
