#pragma once

#include <string_view>

#include "db/formats/files/grid.hpp"

namespace ohhell {

/// Hands `take` every row, empty ones too. Returns the line of a row whose quote is never closed, or 0.
int read_csv(std::string_view text, char separator, const TakeRow& take);

/// In quotes if it needs them.
[[nodiscard]] std::string csv_cell(std::string_view text);

}  // namespace ohhell
