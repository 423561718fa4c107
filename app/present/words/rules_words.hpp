#pragma once

#include <string>
#include <vector>

#include "model/rules/hand_plan.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {

struct RulesTopic {
    std::string title;
    std::string sentences;
};

/// Describes the rules in plain sentences, for this number of players. Every sentence comes from the options,
/// so house rules are described as well as presets are.
[[nodiscard]] std::vector<RulesTopic> describe(const Rules& rules, int players);

/// The part's note, or else how its rounds differ from the others.
[[nodiscard]] std::string part_text(const Rules& rules, PartNumber number);

/// A line for each rule that the form has no field for.
[[nodiscard]] std::vector<std::string> hand_written_rules(const Rules& rules);

[[nodiscard]] std::string scoring_text(const ScoringRules& scoring);

/// "19 rounds, from 10 cards down to 1 and back"
[[nodiscard]] std::string plan_summary(const Rules& rules, const HandPlan& plan);

/// The translated name of each rule set, for a list to choose from.
[[nodiscard]] std::vector<std::string> titles_of(const std::vector<Preset>& shelf);

/// "3 to 7 players"
[[nodiscard]] std::string advised_table(const Rules& rules);

/// "the highest bidder"
[[nodiscard]] std::string role_words(const Rules& rules, const BiddingRules& bidding, Role role);

/// "spades" or "no trump", for use in a sentence.
[[nodiscard]] std::string suit_words(const Trump& trump);

}  // namespace ohhell
