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

/// A year, a day, or a day and a time, in the usual spellings. A time with no zone is local.
[[nodiscard]] tl::expected<When, DateProblem> parse_date(std::string_view typed);

}  // namespace ohhell
