#include "app/present/outlook.hpp"

#include <algorithm>
#include <cstdint>

#include "app/present/words/tr.hpp"
#include "db/store/series.hpp"
#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr int minutes_in_hour = 60;
constexpr int seconds_in_minute = 60;
constexpr int hours_on_dial = 12;

struct TypedTime {
    int hour = 0;
    int minute = 0;
    /// Neither "am" nor "pm" was typed, and the hour could be either.
    bool is_either_half = false;
};

std::optional<TypedTime> read_time(std::string_view typed) {
    std::string digits = text::skeleton(typed);
    const bool is_pm = digits.ends_with("pm");
    const bool names_half = is_pm || digits.ends_with("am");
    if (names_half) digits.resize(digits.size() - 2);
    // "22h30" in French, and "22u30" in Dutch.
    std::erase_if(digits, [](char letter) { return letter == 'h' || letter == 'u'; });
    const auto number = text::whole_number(digits);
    if (!number || digits.size() > 4) return std::nullopt;

    constexpr int hundred = 100;
    TypedTime time = digits.size() > 2 ? TypedTime{*number / hundred, *number % hundred} : TypedTime{*number};
    if (time.minute >= minutes_in_hour || time.hour > (names_half ? 1 : 2) * hours_on_dial)
        return std::nullopt;
    if (names_half) time.hour = time.hour % hours_on_dial + (is_pm ? hours_on_dial : 0);
    time.is_either_half = !names_half && !digits.starts_with('0') && time.hour <= hours_on_dial;
    return time;
}

}  // namespace

std::string series_game_text(Database& history, std::optional<SeriesId> series, std::optional<GameId> game) {
    const auto saved = find_series(history, series);
    if (!saved) return {};
    const int number = number_in_series(history, saved->id, game);
    if (const auto length = saved->series.length)
        return tr("{}, game {} of {}", saved->series.name, number, *length);
    return tr("{}, game {}", saved->series.name, number);
}

std::string likely_end_text(const std::optional<Pace>& pace, const Game& game, Instant now) {
    const auto end = pace && !game.finished() ? pace->likely_end(game, now) : std::nullopt;
    if (!end) return {};
    // Up to the next five minutes, since it is only an estimate.
    constexpr std::int64_t step = std::int64_t{5} * seconds_in_minute;
    return tr("Ends about {}",
              clock_text(Instant{(static_cast<std::int64_t>(*end) + step - 1) / step * step}));
}

std::string clock_text(Instant instant) {
    const std::tm time = calendar_time(When{instant});
    return fmt::format("{:02}:{:02}", time.tm_hour, time.tm_min);
}

std::optional<Instant> next_time_of_day(std::string_view typed, Instant now) {
    const auto time = read_time(typed);
    if (!time) return std::nullopt;
    const int hours_between = time->is_either_half ? hours_on_dial : 2 * hours_on_dial;
    for (int hour = time->hour % hours_between;; hour += hours_between) {
        const Instant at =
            local_instant(local_day(When{now}), (hour * minutes_in_hour + time->minute) * seconds_in_minute);
        if (at > now) return at;
    }
}

}  // namespace ohhell
