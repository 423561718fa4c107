#pragma once

#include "db/formats/recognition/trial.hpp"

namespace ohhell {

/// Whether the scores could as well be another kind: points, running totals or the totals of whole games.
[[nodiscard]] bool is_kind_of_score_unclear(const Proposal& proposal, const Trial& trial);

}  // namespace ohhell
