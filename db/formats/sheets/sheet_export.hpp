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

/// A row for each player in each round, after one for each player who has a starting score or has left.
[[nodiscard]] std::vector<ExportRow> export_rows(const OutgoingGame& outgoing);

/// Behind an apostrophe, if a spreadsheet would run it as a formula.
[[nodiscard]] std::string guarded_text(const std::string& text);

}  // namespace ohhell
