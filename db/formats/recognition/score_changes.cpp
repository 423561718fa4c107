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
    const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / count_of(scores);
    for (const Points score : scores) squared_distances_ += std::pow(score - mean, 2);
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
    // For figures that do not depend on the ones before, the squared steps come to about twice the squared
    // distances.
    constexpr double most_for_totals = 1.3;
    return steps_ >= fewest_steps && largest_step_ < large_step &&
           squared_steps_ < most_for_totals * squared_distances_;
}

double ScoreChanges::evidence_of_never_falling() const {
    // Points that change are as likely to fall as to rise.
    return steps_ >= fewest_steps && falls_ == 0 ? rises_ * std::log(2.0) : 0;
}

}  // namespace ohhell
