#pragma once

#include <optional>
#include <vector>

#include "model/numbers.hpp"
#include "model/rules/situation.hpp"

namespace ohhell {

/// How one player stands after some rounds.
struct Standing {
    Participant who{};
    Points total = 0;
    /// Equal results share a rank: 1, 1, 3.
    int rank = 1;
    /// Those in which they had a bid.
    int rounds_played = 0;
    int bids_made = 0;
    /// Bids made in a row towards a streak; negative for bids missed.
    int run = 0;
    /// Bids made in a row, now and at best, whether or not the rules have streaks.
    int made_in_a_row = 0;
    int longest_run = 0;
    NamedNumbers tallies{};
    /// The round that put them out.
    std::optional<RoundNumber> out_after{};
    /// What the rules' `end.rank` formulas give.
    std::vector<int> rank_values{};

    bool operator==(const Standing&) const = default;
};

}  // namespace ohhell
