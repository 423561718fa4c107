#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "db/formats/sheets/column.hpp"

// Headings such as "Ann bid", which join a player's name to a word for their figures.

namespace ohhell {

struct NameAndKind {
    std::string name;
    /// What the figures are, in whatever words. It is equal for the same words on the same side of the name.
    std::string kind;
};

/// Every way to cut the heading in two between its words. On each side, the longest kind comes first.
[[nodiscard]] std::vector<NameAndKind> ways_to_split(const std::string& heading);

/// "Ann" and Column::bid, for "Ann bid", "bid_Ann" or "Ann’s bid". The longest heading of ours counts.
[[nodiscard]] std::optional<std::pair<std::string, Column>> name_and_column(const std::string& heading);

/// The name in each heading: what is left without a heading of ours, or else without the words that they all
/// share.
[[nodiscard]] std::vector<std::string> names_within(const std::vector<std::string>& headings);

}  // namespace ohhell
