#pragma once

#include "model/stats/result.hpp"

namespace ohhell {

/// Several games as one contest.
struct Series {
    enum class By : std::uint8_t { wins, points };

    std::string name;
    By by = By::wins;
    /// As in best of five. Without it, the series runs until it is closed.
    std::optional<int> length{};
    bool closed = false;

    bool operator==(const Series&) const = default;
};

struct SeriesPlace {
    PlayerId player{};
    int rank = 1;
    int games = 0;
    int wins = 0;
    Points points = 0;

    bool operator==(const SeriesPlace&) const = default;
};

struct SeriesStanding {
    /// Best first.
    std::vector<SeriesPlace> places;
    int games = 0;
    /// Its games do not all score alike, so their points are not added and wins decide.
    bool mixed_scoring = false;
    /// It is closed, all its games are played, or nobody can catch the leader. Rank 1 has then won it.
    bool decided = false;
    Series::By by = Series::By::wins;

    [[nodiscard]] std::vector<PlayerId> leaders() const;
};

[[nodiscard]] SeriesStanding standing_of(const Series& series, const GameResults& games);

}  // namespace ohhell
