#include "model/when.hpp"

#include <fmt/format.h>

#include <boost/date_time/posix_time/conversion.hpp>

namespace ohhell {

std::tm utc_time_at(Instant instant) {
    // Not Boost's from_time_t(), which goes through a long. On Windows, that ends in 2038.
    const boost::posix_time::ptime start(boost::gregorian::date(1970, 1, 1));
    return to_tm(start + boost::posix_time::seconds(static_cast<std::int64_t>(instant)));
}

std::optional<When> When::on_day(int year, int month, int day) {
    using Calendar = boost::gregorian::gregorian_calendar;
    // Boost's own range of years; checked here because its constructors narrow first and throw later.
    if (year < 1400 || year > 9999 || month < 1 || month > 12 || day < 1) return std::nullopt;
    const auto small = [](int number) { return static_cast<unsigned short>(number); };
    if (day > Calendar::end_of_month_day(small(year), small(month))) return std::nullopt;
    const boost::posix_time::ptime midnight(boost::gregorian::date(small(year), small(month), small(day)));
    return When{Instant{boost::posix_time::to_time_t(midnight)}, Precision::day};
}

std::optional<When> When::in_year(int year) {
    auto when = on_day(year, 1, 1);
    if (when) when->precision = Precision::year;
    return when;
}

std::string When::iso() const {
    const std::tm utc = utc_time_at(instant);
    std::string result = fmt::format("{:04}", utc.tm_year + 1900);
    if (precision == Precision::year) return result;
    result += fmt::format("-{:02}-{:02}", utc.tm_mon + 1, utc.tm_mday);
    if (precision == Precision::day) return result;
    return result + fmt::format("T{:02}:{:02}:{:02}Z", utc.tm_hour, utc.tm_min, utc.tm_sec);
}

}  // namespace ohhell
