#pragma once

#include <span>

#include "model/numbers.hpp"

namespace ohhell {

/// How the players' scores change from round to round. This tells running totals from points under any
/// scoring, even one whose points are as small as 1 and -1.
class ScoreChanges {
public:
    /// One player's scores in one game, as they are written and in the order of the rounds.
    void add(std::span<const Points> scores);

    /// Whether each score stays near to the one before, as small running totals do and points do not. False
    /// if any step is 10 or more.
    [[nodiscard]] bool are_small() const;
    /// The evidence for running totals, if there are many steps and none goes down. Otherwise 0.
    [[nodiscard]] double evidence_of_never_falling() const;

private:
    int steps_ = 0;
    int rises_ = 0;
    int falls_ = 0;
    double largest_step_ = 0;
    double squared_steps_ = 0;
    int scores_ = 0;
    double sum_ = 0;
    double sum_of_squares_ = 0;
};

}  // namespace ohhell
