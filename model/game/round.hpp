#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/numbers.hpp"
#include "model/rules/rules.hpp"

namespace ohhell {

/// The two numbers that a player gives in a round; also the two phases in which they are asked for.
enum class Phase : std::uint8_t { bid, tricks };

/// One player's part in a round.
struct Hand {
    Participant who{};
    std::optional<int> bid{};
    std::optional<int> tricks{};
    Points bonus = 0;
    /// A penalty or credit that counts whatever the rules say.
    Points adjustment = 0;

    [[nodiscard]] const std::optional<int>& operator[](Phase phase) const {
        return phase == Phase::bid ? bid : tricks;
    }
    [[nodiscard]] std::optional<int>& operator[](Phase phase) { return phase == Phase::bid ? bid : tricks; }
    [[nodiscard]] bool made() const { return bid && bid == tricks; }

    bool operator==(const Hand&) const = default;
};

struct Round {
    int cards = 0;
    /// Nothing if an imported score sheet did not say.
    std::optional<Participant> dealer{};
    /// In bidding order, so a known dealer comes last. Whoever has no hand sits the round out.
    std::vector<Hand> hands{};
    std::optional<Trump> trump{};
    bool forehead = false;
    bool tie_break = false;
    /// Only a closed round scores.
    bool closed = false;
    /// The hand size that was planned, if the table has since grown too large for the deck to deal it.
    std::optional<int> cut_from{};

    /// Null for someone who sits the round out.
    [[nodiscard]] const Hand* hand_of(Participant who) const;
    [[nodiscard]] Hand* hand_of(Participant who);

    /// The sum of the bids, or of the tricks, entered so far.
    [[nodiscard]] int total(Phase phase) const;
    /// The first in bidding order whose bid, or tricks, are not in yet.
    [[nodiscard]] std::optional<Participant> awaited(Phase phase) const;
    [[nodiscard]] bool all_in(Phase phase) const { return !awaited(phase); }
    [[nodiscard]] bool complete() const { return all_in(Phase::bid) && all_in(Phase::tricks); }
    /// Whether no hand has a bid, tricks, a bonus or an adjustment.
    [[nodiscard]] bool untouched() const;
    /// Whether any bid or tricks are in.
    [[nodiscard]] bool begun() const;
    [[nodiscard]] Phase phase() const { return all_in(Phase::bid) ? Phase::tricks : Phase::bid; }

    /// Who has that role, once it is known. If highest bids are equal, the earliest counts.
    [[nodiscard]] std::optional<Participant> in_role(Role role) const;

    /// Makes `who` the dealer and turns the bidding order to end with them.
    void pass_deal_to(Participant who);

    bool operator==(const Round&) const = default;
};

/// The bid that the hook denies the dealer, once all the others have bid.
[[nodiscard]] std::optional<int> forbidden_bid(const Rules& rules, const Round& round);

/// Whether the bids are all in and add up to the hand size, though the hook forbids it.
[[nodiscard]] bool breaks_hook(const Rules& rules, const Round& round);

/// Whether the tricks are all in and add up to a number that the rules do not allow.
[[nodiscard]] bool is_miscounted(const Rules& rules, const Round& round);

[[nodiscard]] inline bool has_foul(const Rules& rules, const Round& round) {
    return breaks_hook(rules, round) || is_miscounted(rules, round);
}

}  // namespace ohhell
