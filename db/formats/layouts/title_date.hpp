#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "db/formats/layouts/layout.hpp"

namespace ohhell {

/// The part of a title, or of a file's name, that is a date or a year, written so that parse_date() reads it.
[[nodiscard]] std::optional<std::string> date_within(std::string_view title);

[[nodiscard]] std::optional<std::string> date_among(std::span<const PlacedCell> cells);

/// The date that stands above the table on the page, on this line or a later one.
[[nodiscard]] std::optional<std::string> date_above(const SheetGrid& grid, const TableLayout& layout,
                                                    int first_line);

/// Whether two dates are of one day, however they are written and whatever time they have.
[[nodiscard]] bool are_on_same_day(const std::string& one, const std::string& other);

/// Whether the later date is of the same day, or has a time in the small hours.
[[nodiscard]] bool are_of_one_evening(const std::string& earlier, const std::string& later);

}  // namespace ohhell
