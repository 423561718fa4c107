#pragma once

#include <cstdint>
#include <string_view>
#include <tl/expected.hpp>

#include "model/when.hpp"

namespace ohhell {

enum class DateProblem : std::uint8_t {
    unreadable,
    /// 03/04/2026 is in March or in April.
    ambiguous,
};

/// How to read 03/04/2026.
enum class DateOrder : std::uint8_t { unknown, day_first, month_first };

/// A year, a day, or a day and a time, in the usual spellings of our five languages. A time with no zone is
/// local.
[[nodiscard]] tl::expected<When, DateProblem> parse_date(std::string_view typed,
                                                         DateOrder order = DateOrder::unknown);

/// What a date such as 25/12/2026 tells about the others in its file.
[[nodiscard]] DateOrder order_shown_by(std::string_view typed);

[[nodiscard]] constexpr bool is_a_year(int number) {
    return number >= 1900 && number <= 2100;
}

}  // namespace ohhell
