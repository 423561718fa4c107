#pragma once

#include <vector>

#include "db/formats/recognition/proposals.hpp"
#include "db/formats/recognition/role_choices.hpp"

namespace ohhell {

/// Where a proposal came from, and what the reader made of it.
struct Trial {
    const Frame& frame;
    const Roles& roles;
    const TableReading& reading;
    const SheetGrid& grid;
};

/// What the user must be asked before the layout can be taken, even if it has no rival.
[[nodiscard]] std::vector<SheetNoteKind> questions_about(const Proposal& proposal, const Trial& trial,
                                                         ScoresAre scores);

}  // namespace ohhell
