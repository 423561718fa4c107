#pragma once

#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/recognition/role_choices.hpp"

namespace ohhell {

/// Where we know the heading of the tricks, one that we do not know is more often an id, a count or a flag
/// than the scores. This tells whether `roles` takes such figures for scores, although they do not behave as
/// scores do.
[[nodiscard]] bool takes_other_figures_for_scores(const Frame& frame, const Roles& roles,
                                                  const TableReading& reading);

}  // namespace ohhell
