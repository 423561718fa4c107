#pragma once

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

}  // namespace ohhell
