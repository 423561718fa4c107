#pragma once

#include <vector>

#include "model/numbers.hpp"

namespace ohhell {

/// Who has asked to sit out which round.
class Attendance {
public:
    [[nodiscard]] bool sits_out(RoundNumber round, Participant who) const;

    void sit_out(RoundNumber round, Participant who) { add({round, who, true}); }
    void come_back(RoundNumber round, Participant who) { add({round, who, false}); }

    /// `round` is dealt again, so what was asked for the round after it now applies to it.
    void bring_forward_to(RoundNumber round);

    bool operator==(const Attendance&) const = default;

private:
    struct Request {
        RoundNumber round{};
        Participant who{};
        bool sits_out = false;

        bool operator==(const Request&) const = default;
    };

    /// Replaces any earlier request by that player for that round.
    void add(Request request);

    /// Oldest first. A request to come back is kept, because a redeal lets it cancel sitting out the round
    /// before.
    std::vector<Request> requests_;
};

}  // namespace ohhell
