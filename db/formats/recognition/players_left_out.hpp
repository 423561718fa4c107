#pragma once

#include <vector>

#include "db/formats/recognition/player_columns.hpp"

namespace ohhell {

/// Looks at every figure that a frame leaves unread, whatever the reason, and gives those that could be a
/// player's. The user is asked about them, unless the tricks show that nobody is missing.
[[nodiscard]] std::vector<sheet_note::UnclearColumn> players_left_out(const std::vector<Spot>& unread,
                                                                      const Owners& owners,
                                                                      const HeadingLines& headings,
                                                                      const TableSample& sample);

}  // namespace ohhell
