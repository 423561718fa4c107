#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "db/formats/outgoing_game.hpp"
#include "db/formats/sheets/column.hpp"

namespace ohhell {

/// Nothing, a number, or text that is safe to give a spreadsheet.
using ExportCell = std::variant<std::monostate, int, std::string>;
inline constexpr std::size_t export_columns = static_cast<std::size_t>(Column::rules_toml) + 1;
using ExportRow = std::array<ExportCell, export_columns>;

/// First a row for each player who has a starting score or has left, then one for each player in each round.
[[nodiscard]] std::vector<ExportRow> export_rows(const OutgoingGame& outgoing);

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] std::string guarded_text(const std::string& text);

}  // namespace ohhell
