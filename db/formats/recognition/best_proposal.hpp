#pragma once

#include "db/formats/recognition/proposals.hpp"

namespace ohhell {

/// The one with the most evidence. If another comes close and gives other results, it has a question.
[[nodiscard]] std::optional<Proposal> best_of(std::vector<Proposal> proposals);

}  // namespace ohhell
