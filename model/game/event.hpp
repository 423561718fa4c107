#pragma once

#include <cstdint>
#include <string>

#include "model/numbers.hpp"

namespace ohhell {

/// Something that the table did besides bidding and taking tricks, kept for the sheet's margin. What it
/// changed is in the facts that come with it.
struct Event {
    enum class Kind : std::uint8_t {
        joined,
        sat_out,
        left,
        came_back,
        swapped,
        dealer_changed,
        redealt,
        replanned,
        adjusted,
    };

    Kind kind{};
    /// The first round that it touched, which may since have been dropped.
    RoundNumber round{};
    Participant who{};
    /// Whose seat `who` took; for `sat_out`, who was to deal.
    Participant other{};
    /// A penalty or credit; for `replanned`, how many rounds were left to play.
    int amount = 0;
    std::string note{};

    bool operator==(const Event&) const = default;
};

}  // namespace ohhell
