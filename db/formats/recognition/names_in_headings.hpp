#pragma once

#include <optional>

#include "db/formats/recognition/player_columns.hpp"

namespace ohhell {

/// The players of "Ann bid", "Ann tricks", "Ben bid" and so on, where one of the words beside the names is
/// ours.
[[nodiscard]] std::optional<Owners> owners_by_known_words(const SheetLine& headings,
                                                          const TableSample& sample);

/// The same in any language: the names are what stays the same from one heading to the next.
[[nodiscard]] std::optional<Owners> owners_by_repeated_words(const SheetLine& headings,
                                                             const TableSample& sample);

}  // namespace ohhell
