#pragma once

#include <ctime>
#include <string>

#include "model/when.hpp"

namespace ohhell {

[[nodiscard]] Instant now();

/// Whether it falls within the years 1400 to 9999, the only ones that can be shown as a date.
[[nodiscard]] bool is_on_calendar(Instant instant);

/// The calendar date and time of day to show: local for a known time, and unconverted for a day or a year.
[[nodiscard]] std::tm calendar_time(const When& when);

[[nodiscard]] int year_of(const When& when);

/// The local day of a known time. A day or a year stays as it is.
[[nodiscard]] When local_day(const When& when);

/// The instant at which local clocks show this time on the given day.
[[nodiscard]] Instant local_instant(const When& day, int seconds_after_midnight = 0);

/// Such as "2026-03-01T193000Z". It has no colons, because a memory stick cannot hold them in a name.
[[nodiscard]] std::string time_for_file_name(Instant instant);

}  // namespace ohhell
