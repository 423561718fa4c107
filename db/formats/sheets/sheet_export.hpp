#pragma once

#include <string>
#include <variant>
#include <vector>

#include "db/formats/outgoing_game.hpp"
#include "db/formats/sheets/column.hpp"

namespace ohhell {

/// Nothing, a number, or text that is safe to give a spreadsheet.
using ExportCell = std::variant<std::monostate, int, std::string>;
inline constexpr std::size_t export_columns = static_cast<std::size_t>(Column::rules_toml) + 1;
/// A cell for each Column that is exported, and then one for each house column.
using ExportRow = std::vector<ExportCell>;
using HouseHeadings = std::vector<std::string>;

/// The further columns that games under these rules need. Under most rules there are none.
[[nodiscard]] HouseHeadings house_headings(const std::vector<Rules>& rule_sets);

/// First a row for each player who has a starting score or has left, then one for each player in each round.
[[nodiscard]] std::vector<ExportRow> export_rows(const OutgoingGame& outgoing, const HouseHeadings& house);

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] std::string guarded_text(const std::string& text);

}  // namespace ohhell
