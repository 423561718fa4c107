#pragma once

#include <cstdint>

#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/recognition/role_choices.hpp"

namespace ohhell {

enum class AreScores : std::uint8_t { yes, no, unclear };

/// Whether the figures that `roles` takes for scores are scores. This is in doubt only where we know the
/// heading of the tricks and not theirs: such figures are more often an id, a count or a flag.
[[nodiscard]] AreScores are_scores(const Frame& frame, const Roles& roles, const TableReading& reading);

}  // namespace ohhell
