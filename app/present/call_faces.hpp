#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/present/keys.hpp"
#include "app/present/scorer.hpp"

namespace ohhell {

/// A button that moves one player's call on to its next value.
struct CallFace {
    Participant who{};
    /// The call's name in the rules.
    std::string name;
    /// "Stake", or once it is made "✓ Stake 5".
    std::string label;
    /// "+30" for a named bonus; otherwise empty.
    std::string worth;
    std::optional<Key> key;
    bool is_made = false;
    bool is_allowed = true;

    bool operator==(const CallFace&) const = default;
};

/// With more calls than this, their buttons stand over the keypad and not on every seat.
inline constexpr int most_calls_on_a_seat = 2;

/// The calls that go with the bid, or those that go with the tricks. Empty if the player cannot make them
/// now.
[[nodiscard]] std::vector<CallFace> call_faces(const Scorer& scorer, Participant who, Phase phase,
                                               SecretCalls secrets = SecretCalls::hidden);

}  // namespace ohhell
