#pragma once

#include <cstdint>
#include <string>

#include "model/numbers.hpp"

namespace ohhell {

/// Something that the table did besides bidding and taking tricks. Applying it updates who sits out and who
/// keeps the deal, and leaves a note in the sheet's margin. New seats and rounds are separate facts of the
/// same step.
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
        rules_changed,
    };

    Kind kind{};
    /// The first round that it affected. That round may since have been dropped from the plan.
    RoundNumber round{};
    Participant who{};
    /// For `swapped`, whose seat `who` took. For `sat_out`, who was to deal.
    Participant other{};
    /// For `adjusted`, the penalty or credit. For `replanned`, how many rounds were left to play.
    int amount = 0;
    std::string note{};

    bool operator==(const Event&) const = default;
};

}  // namespace ohhell
