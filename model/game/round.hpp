#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/numbers.hpp"
#include "model/rules/hand_plan.hpp"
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
    /// The rules did not ask this player to bid.
    bool has_no_bid = false;
    /// Those that are not 0.
    NamedNumbers calls{};

    [[nodiscard]] const std::optional<int>& operator[](Phase phase) const {
        return phase == Phase::bid ? bid : tricks;
    }
    [[nodiscard]] std::optional<int>& operator[](Phase phase) { return phase == Phase::bid ? bid : tricks; }
    [[nodiscard]] bool made() const { return bid && bid == tricks; }
    [[nodiscard]] bool awaits(Phase phase) const {
        return phase == Phase::bid ? !bid && !has_no_bid : !tricks;
    }
    [[nodiscard]] int call(std::string_view name) const { return number_named(calls, name); }
    void set_call(const std::string& name, int value);

    bool operator==(const Hand&) const = default;
};

struct Round {
    int cards = 0;
    /// Nothing if an imported score sheet did not say.
    std::optional<Participant> dealer{};
    /// In the order of play, with a known dealer last. Whoever has no hand sits the round out.
    std::vector<Hand> hands{};
    std::optional<Trump> trump{};
    bool forehead = false;
    bool tie_break = false;
    /// Only a closed round scores.
    bool closed = false;
    /// The hand size that was planned, if the table has since grown too large for the deck to deal it.
    std::optional<int> cut_from{};
    /// Who bids first, where the rules give that to somebody other than the player after the dealer.
    std::optional<Participant> first{};
    PlaceInParts place{};

    [[nodiscard]] PlannedHand planned() const { return {cards, forehead, place}; }

    /// Null for someone who sits the round out.
    [[nodiscard]] const Hand* hand_of(Participant who) const;
    [[nodiscard]] Hand* hand_of(Participant who);

    /// Every hand, starting with the first to bid.
    [[nodiscard]] std::vector<const Hand*> in_turn() const;
    /// The same, without those who have no bid.
    [[nodiscard]] std::vector<const Hand*> bidders() const;
    /// Nothing if nobody bids, or if a score sheet did not give the order.
    [[nodiscard]] std::optional<Participant> last_bidder() const;

    /// The sum of the bids, or of the tricks, entered so far.
    [[nodiscard]] int total(Phase phase) const;
    /// The first in bidding order whose bid, or tricks, are not in yet.
    [[nodiscard]] std::optional<Participant> awaited(Phase phase) const;
    [[nodiscard]] bool all_in(Phase phase) const { return !awaited(phase); }
    [[nodiscard]] bool complete() const { return all_in(Phase::bid) && all_in(Phase::tricks); }
    /// Whether no hand has a bid, tricks, a call, a bonus or an adjustment.
    [[nodiscard]] bool untouched() const;
    /// Whether any bid or tricks are in.
    [[nodiscard]] bool begun() const;
    [[nodiscard]] Phase phase() const { return all_in(Phase::bid) ? Phase::tricks : Phase::bid; }

    /// Who has that role, once it is known. If highest bids are equal, the earliest counts.
    [[nodiscard]] std::optional<Participant> in_role(Role role) const;

    /// Makes `who` the dealer and turns the hands to end with them.
    void pass_deal_to(Participant who);

    bool operator==(const Round&) const = default;
};

/// Makes `first` follow the dealer, unless the rules leave it to the scorer.
void settle_first_bidder(const Rules& rules, Round& round);

/// The last bidder, if the hook holds in this round.
[[nodiscard]] std::optional<Participant> under_hook(const Rules& rules, const Round& round);

/// The bid that the hook denies the last bidder, once all the others have bid.
[[nodiscard]] std::optional<int> forbidden_bid(const Rules& rules, const Round& round);

/// Whether the bids are all in and add up to the hand size, though the hook forbids it.
[[nodiscard]] bool breaks_hook(const Rules& rules, const Round& round);

/// Whether the tricks are all in and add up to a number that the rules do not allow.
[[nodiscard]] bool is_miscounted(const Rules& rules, const Round& round);

}  // namespace ohhell
