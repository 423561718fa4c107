#pragma once

#include "db/store/series.hpp"
#include "db/store/statistics.hpp"
#include "model/stats/leaderboard.hpp"
#include "model/stats/record.hpp"

namespace ohhell {

/// "61%", or a dash if there are no rounds to count.
[[nodiscard]] std::string percent_text(const Tally& tally);
/// "61% of 190"
[[nodiscard]] std::string share_text(const Tally& tally);
/// "4 wins in 9 games · bids made: 61% of 81 · rating 1042"
[[nodiscard]] std::string career_text(const Career& career);
/// "152 · Traditional · 3 Mar 2026"
[[nodiscard]] std::string best_text(const Best& best);
[[nodiscard]] std::string record_text(const BrokenRecord& record, const Roster& roster);
/// Names the champion of a finished series, or says how far the series has got, and then gives the standings.
[[nodiscard]] std::string series_text(const Series& series, const SeriesStanding& standing,
                                      const Roster& roster);

}  // namespace ohhell
