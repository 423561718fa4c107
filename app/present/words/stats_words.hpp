#pragma once

#include "db/store/series.hpp"
#include "db/store/statistics.hpp"
#include "model/stats/leaderboard.hpp"
#include "model/stats/records.hpp"

namespace ohhell {

/// "61%", or a dash if there are no rounds to count.
[[nodiscard]] std::string percent_text(const Tally& tally);
/// "61% of 190"
[[nodiscard]] std::string share_text(const Tally& tally);
/// "4 wins in 9 games · bids made: 61% of 81 · rating 1042"
[[nodiscard]] std::string career_text(const Career& career);
/// "152 · Traditional · 3 Mar 2026"
[[nodiscard]] std::string best_text(const Best& best);
[[nodiscard]] std::string wins_text(int wins);
[[nodiscard]] std::string games_text(int games);

/// "Biggest comeback"
[[nodiscard]] std::string record_title(RecordKind kind, const ScoringKey& scoring);
/// "41 points"
[[nodiscard]] std::string record_figure(RecordKind kind, int value);
/// Names the champion of a finished series, or says how far the series has got, and then gives the standings.
[[nodiscard]] std::string series_text(const Series& series, const SeriesStanding& standing,
                                      const Roster& roster);

}  // namespace ohhell
