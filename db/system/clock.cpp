#include "db/system/clock.hpp"

#include <stdexcept>

#include "db/system/desktop.hpp"

namespace ohhell {

Instant now() {
    return Instant{std::time(nullptr)};
}

bool is_on_calendar(Instant instant) {
    constexpr Instant start_of_1400{-17'987'443'200};
    // The start of that day, so that no time zone turns it into the year 10000.
    constexpr Instant last_day_of_9999{253'402'214'400};
    return instant >= start_of_1400 && instant <= last_day_of_9999;
}

std::tm calendar_time(const When& when) {
    if (when.precision != When::Precision::second) return utc_time_at(when.instant);
    const auto local = local_time_at(static_cast<std::time_t>(when.instant));
    if (!local) throw std::out_of_range("a time beyond the calendar");
    return *local;
}

int year_of(const When& when) {
    return calendar_time(when).tm_year + 1900;
}

Instant local_instant(const When& day, int seconds_after_midnight) {
    std::tm local = utc_time_at(Instant{static_cast<std::int64_t>(day.instant) + seconds_after_midnight});
    local.tm_isdst = -1;
    return Instant{time_of_local(local)};
}

When local_day(const When& when) {
    if (when.precision != When::Precision::second) return when;
    const std::tm time = calendar_time(when);
    return When::on_day(time.tm_year + 1900, time.tm_mon + 1, time.tm_mday).value_or(when);
}

std::string time_for_file_name(Instant instant) {
    std::string time = When{instant}.iso();
    std::erase(time, ':');
    return time;
}

}  // namespace ohhell
