#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game/round.hpp"
#include "model/rules/twists.hpp"

namespace ohhell {

// The words for calls, twists and the lines that a rules file can have.

[[nodiscard]] std::string label_of(const CallRule& call);
/// "Bid blind" or "Stake 5". For 0 it is just the label.
[[nodiscard]] std::string call_text(const CallRule& call, int value);
/// Every call that the hand has: "Bid blind, Stake 5".
[[nodiscard]] std::string calls_text(const Rules& rules, const Hand& hand);
/// "It is only for a player who is at least 20 behind." Empty if the call is always allowed.
[[nodiscard]] std::string when_allowed_text(const CallRule& call);

/// Its `why`, or else its formula.
[[nodiscard]] std::string reason_of(const ForbidLine& line);

// Each of these is a sentence or two for the Rules page.
[[nodiscard]] std::string rule_text_of(const CallRule& call);
[[nodiscard]] std::string rule_text_of(const ThenLine& line);
[[nodiscard]] std::string rule_text_of(const ForbidLine& line);
[[nodiscard]] std::string rule_text_of(const TallyRule& tally);
[[nodiscard]] std::string who_bids_text(const Formula& asked);
[[nodiscard]] std::vector<std::string> about_end(const EndRules& end);

/// The twists that the other sentences do not tell of.
[[nodiscard]] std::vector<std::string> bidding_twists_text(const Twists& twists);
[[nodiscard]] std::vector<std::string> scoring_twists_text(const Rules& rules, const Twists& twists);

}  // namespace ohhell
