#pragma once

#include <span>

#include "model/numbers.hpp"

namespace ohhell {

/// The evidence that these are the totals of games of a few rounds, under whichever common scoring fits them
/// best. Such totals are as low as one round's points, so only their exact values tell the two apart. It is
/// on the scale of evidence_of_points(), and is 0 if there is none.
[[nodiscard]] double evidence_of_short_games(std::span<const Points> figures);

}  // namespace ohhell
