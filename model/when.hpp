#pragma once

#include <cstdint>
#include <ctime>
#include <optional>
#include <string>

namespace ohhell {

/// Seconds since 1970, in UTC.
enum class Instant : std::int64_t {};

constexpr std::int64_t seconds_between(Instant from, Instant to) {
    return static_cast<std::int64_t>(to) - static_cast<std::int64_t>(from);
}

/// The date and the time of day in UTC.
[[nodiscard]] std::tm utc_time_at(Instant instant);

/// When a game was played, as exactly as it is known. A day or a year is held as its first second in UTC
/// and never converted, so that a paper game keeps its date in every time zone.
struct When {
    enum class Precision : std::uint8_t { second, day, year };

    Instant instant{};
    Precision precision = Precision::second;

    /// Nothing if the calendar has no such day.
    [[nodiscard]] static std::optional<When> on_day(int year, int month, int day);
    [[nodiscard]] static std::optional<When> in_year(int year);

    /// "2026-03-01T19:30:00Z", "2026-03-01" or "2026".
    [[nodiscard]] std::string iso() const;

    bool operator==(const When&) const = default;
};

}  // namespace ohhell
