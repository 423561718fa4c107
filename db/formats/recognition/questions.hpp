#pragma once

#include <vector>

#include "db/formats/recognition/trial.hpp"

namespace ohhell {

/// What the user must be asked before the layout can be taken, even if it has no rival.
[[nodiscard]] std::vector<SheetNoteKind> questions_about(const Proposal& proposal, const Trial& trial,
                                                         ScoresAre scores);

}  // namespace ohhell
