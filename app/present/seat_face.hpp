#pragma once

#include "app/present/scorer.hpp"
#include "app/present/standings.hpp"
#include "app/present/text.hpp"

namespace ohhell {

/// All that one player's seat shows.
struct SeatFace {
    Text name;
    ColourRole fill = ColourRole::felt;
    /// Dealer, leader, and any streak.
    Text role{};
    Phase phase = Phase::bid;
    /// During bids: the bid, or the points of the round that has just closed.
    Text figure{};
    /// Under the figure, or under the tricks.
    Text outcome{};
    Text bid{};
    Text took{};
    /// Made it, or Took it; nothing once the tricks are in.
    Text button{};
    Text total{};
    Text rank{};
    Text last_points{};
    Text bonus{};
    /// Which of its numbers the keys would change.
    std::optional<Phase> chosen{};
};

[[nodiscard]] SeatFace seat_face(const Scorer& scorer, const Round& round, const StandingLine& standing);

}  // namespace ohhell
