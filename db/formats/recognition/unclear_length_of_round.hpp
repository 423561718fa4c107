#pragma once

#include "db/formats/recognition/trial.hpp"

namespace ohhell {

/// Whether a round could as well take more lines, or fewer, than the layout gives it.
[[nodiscard]] bool is_length_of_round_unclear(const Proposal& proposal, const Trial& trial);

}  // namespace ohhell
