#pragma once

#include "db/formats/layouts/line_kinds.hpp"

namespace ohhell {

/// For a line that may look like any other entry, and is none. Nothing if it is not such a line.
[[nodiscard]] std::optional<LineKind> kind_if_stray(const TableEntries& entries, const LinesSoFar& so_far,
                                                    std::span<const TableEntry> rest);

}  // namespace ohhell
