#pragma once

#include <optional>
#include <vector>

#include "model/game/game_record.hpp"

namespace ohhell {

/// How quickly a table plays, from the times at which its rounds closed.
class Pace {
public:
    /// Nothing until two rounds have been timed, nor for a game that is finished.
    [[nodiscard]] static std::optional<Pace> of(const Game& game, const std::vector<TimedEntry>& log);

    /// When the last round is likely to close. Nothing in a game to a target, whose length is not known.
    [[nodiscard]] std::optional<Instant> likely_end(const Game& game, Instant now) const;

    /// The hands that are likely to be played by the deadline. It leaves some out if everybody will then have
    /// dealt equally often.
    [[nodiscard]] std::vector<int> hands_until(Game game, Instant now, Instant deadline) const;

private:
    Pace(double seconds_per_trick, Instant last_close)
        : seconds_per_trick_(seconds_per_trick), last_close_(last_close) {}

    /// When this round, which has not closed, is likely to.
    [[nodiscard]] Instant close_of(const Game& game, RoundNumber number, Instant now) const;

    double seconds_per_trick_;
    Instant last_close_;
};

}  // namespace ohhell
