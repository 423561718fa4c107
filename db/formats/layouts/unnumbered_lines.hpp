#pragma once

#include "db/formats/layouts/line_kinds.hpp"

namespace ohhell {

/// For a line that lacks the number or the hand size that the rounds have.
[[nodiscard]] LineKind kind_of_unnumbered(const TableEntries& entries, const LinesSoFar& so_far,
                                          std::span<const TableEntry> rest);

}  // namespace ohhell
