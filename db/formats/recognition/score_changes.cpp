#include "db/formats/recognition/score_changes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ohhell {
namespace {

/// Fewer steps show nothing.
constexpr int fewest_steps = 15;
/// Scores that change by this much are told apart by the usual scorings.
constexpr int large_step = 10;

}  // namespace

void ScoreChanges::add(std::span<const Points> scores) {
    if (scores.size() < 2) return;
    for (const Points score : scores) {
        ++scores_;
        sum_ += score;
        sum_of_squares_ += std::pow(score, 2);
    }
    for (std::size_t i = 1; i < scores.size(); ++i) {
        const double step = static_cast<double>(scores[i]) - scores[i - 1];
        ++steps_;
        rises_ += step > 0 ? 1 : 0;
        falls_ += step < 0 ? 1 : 0;
        largest_step_ = std::max(largest_step_, std::abs(step));
        squared_steps_ += step * step;
    }
}

bool ScoreChanges::are_small() const {
    if (steps_ < fewest_steps || largest_step_ >= large_step) return false;
    const double variance = (sum_of_squares_ - sum_ * sum_ / scores_) / scores_;
    // For figures that do not depend on the ones before, a squared step is about twice the variance.
    constexpr double most_for_totals = 1.3;
    return squared_steps_ / steps_ < most_for_totals * variance;
}

double ScoreChanges::evidence_of_never_falling() const {
    // Points that change are as likely to fall as to rise.
    return steps_ >= fewest_steps && falls_ == 0 ? rises_ * std::log(2.0) : 0;
}

}  // namespace ohhell
