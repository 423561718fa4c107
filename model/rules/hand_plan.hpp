#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "model/rules/parts.hpp"
#include "model/rules/rules.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

struct PlannedHand {
    int cards = 0;
    bool forehead = false;
    PlaceInParts place{};

    bool operator==(const PlannedHand&) const = default;
};

using HandPlan = std::vector<PlannedHand>;

/// Cards in all the decks together.
[[nodiscard]] tl::expected<int, RulesProblem> deck_size(const Rules& rules, int players);

/// The largest hand that the deck can deal to such a table, keeping a card to turn where the rules do.
[[nodiscard]] tl::expected<int, RulesProblem> largest_hand(const Rules& rules, int players);

/// The hands that a table of this size plays.
[[nodiscard]] tl::expected<HandPlan, RulesProblem> plan_hands(const Rules& rules, int players);

/// The trump that the rules themselves set for a round; nothing if it is turned or named at the table.
[[nodiscard]] std::optional<Trump> ruled_trump(const Rules& rules, RoundNumber round, const PlannedHand& hand,
                                               int players);

/// Whether the hands start again when they run out, until a target is reached or one player is left.
[[nodiscard]] inline bool repeats_its_hands(const Rules& rules) {
    return rules.hands.target || rules.end.out;
}

/// The hand that such a plan has for this round; nothing if it has run out by then.
[[nodiscard]] std::optional<PlannedHand> hand_in_round(const Rules& rules, const HandPlan& plan,
                                                       RoundNumber round);

}  // namespace ohhell
