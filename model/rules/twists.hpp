#pragma once

#include <optional>
#include <string>

#include "model/rules/rules.hpp"

namespace ohhell {

/// The common house rules that the form offers as tick boxes. They are not stored: each stands for some
/// ordinary keys and lines, and is recognised by them.
struct Twists {
    static constexpr int most_zeros_choice = 5;

    bool turn_twice = false;
    bool no_trump_at_top = false;
    /// As suit_word() spells it.
    std::optional<std::string> doubling_suit{};
    bool blind_bids = false;
    /// How far behind a player must be to bid blind; 0 if anybody may.
    Points blind_when_behind = 0;
    bool stakes = false;
    /// How many bids of 0 running are allowed, from 1 to `most_zeros_choice`.
    std::optional<int> most_zeros{};
    bool dealer_bids_first = false;
    bool canadian = false;

    bool operator==(const Twists&) const = default;
};

[[nodiscard]] Twists twists_of(const Rules& rules);

/// Adds and takes away twists until the rules have just these. Everything else stays as it is, and so does a
/// twist's call or tally that another formula uses.
void set_twists(Rules& rules, const Twists& wanted);

/// "Spades double", in English. `suit` is as suit_word() spells it.
[[nodiscard]] std::string doubling_name(const std::string& suit);
/// "No fourth zero in a row", in English.
[[nodiscard]] std::string zeros_reason(int most_zeros);

/// What is left of the rules without their twists.
[[nodiscard]] Rules without_twists(Rules rules);

}  // namespace ohhell
