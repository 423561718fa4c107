#include "db/formats/files/typed_date.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <regex>
#include <string>
#include <vector>

#include "db/system/clock.hpp"
#include "model/text.hpp"

// Boost's parsers are no use for typed text: they read -05:00 as a fraction and roll 25:61 over.

namespace ohhell {
namespace {

using Day = tl::expected<When, DateProblem>;
constexpr int minute = 60;
constexpr int hour = 60 * minute;
constexpr int whole_day = 24 * hour;

int number_in(const std::ssub_match& digits) {
    return digits.matched ? std::stoi(digits.str()) : 0;
}

std::optional<int> month_named(const std::string& word) {
    static constexpr std::array<std::string_view, 12> months{" january januar janvier enero januari jaenner",
                                                             " february februar fevrier febrero februari",
                                                             " march marz maerz mrz mars marzo maart mrt",
                                                             " april avril abril",
                                                             " may mai mayo mei",
                                                             " june juni juin junio",
                                                             " july juli juillet julio",
                                                             " august aout agosto augustus",
                                                             " september septembre septiembre",
                                                             " october oktober octobre octubre",
                                                             " november novembre noviembre",
                                                             " december dezember decembre diciembre"};
    const auto begins = [start = ' ' + text::skeleton(word)](std::string_view names) {
        return start.size() > 3 && names.find(start) != std::string::npos;
    };
    if (std::ranges::count_if(months, begins) != 1) return std::nullopt;
    return static_cast<int>(std::ranges::find_if(months, begins) - months.begin()) + 1;
}

/// The latest year that ends in these two digits and is not in the future.
int year_ending_in(int digits) {
    // A clock that shows a year before this program was written is wrong.
    constexpr int year_written = 2026;
    const int this_year = std::max(calendar_time(When{now()}).tm_year + 1900, year_written);
    return this_year - (this_year - digits) % 100;
}

Day day_of(int year, int month, int day) {
    if (year < 100) year = year_ending_in(year);
    const auto when = When::on_day(year, month, day);
    return when ? Day(*when) : tl::unexpected(DateProblem::unreadable);
}

Day at_instant(Instant instant) {
    return is_on_calendar(instant) ? Day(When{instant}) : tl::unexpected(DateProblem::unreadable);
}

/// 20260314, a spreadsheet's day number, or a year.
Day from_one_number(int number) {
    constexpr int spreadsheet_day_of_1970 = 25'569;
    if (number >= 10'000'000) return day_of(number / 10'000, number / 100 % 100, number % 100);
    if (number >= 10'000 && number < 100'000) {
        return When{Instant{std::int64_t{number - spreadsheet_day_of_1970} * whole_day},
                    When::Precision::day};
    }
    const auto year = When::in_year(number);
    return year ? Day(*year) : tl::unexpected(DateProblem::unreadable);
}

/// The last of the three numbers is taken as the year. With dashes the first may be the year too.
Day from_three_numbers(const std::vector<int>& numbers, const std::string& text, DateOrder order) {
    const Day day_first = day_of(numbers[2], numbers[1], numbers[0]);
    const Day month_first = day_of(numbers[2], numbers[0], numbers[1]);
    if (order != DateOrder::unknown) return order == DateOrder::day_first ? day_first : month_first;
    // With dashes, 26-03-01 may as well be a short 2026-03-01.
    if (numbers[2] < 100 && text.find('-') != std::string::npos) {
        const Day year_first = day_of(numbers[0], numbers[1], numbers[2]);
        if (year_first && year_first != day_first) return tl::unexpected(DateProblem::ambiguous);
    }
    // Nobody who puts the month first writes dots.
    if (!month_first || text.find('.') != std::string::npos) return day_first;
    if (day_first && *day_first != *month_first) return tl::unexpected(DateProblem::ambiguous);
    return month_first;
}

Day parse_day(const std::string& text, DateOrder order) {
    static const std::regex part(R"((\d{1,8})(?!\d)(?:st|nd|rd|th|er)?|((?:[a-z]|ä|é|û|á)+)|[^-/., ])");
    // Days of the week, and small words.
    static const std::regex filler(
        "(mon|tue|wed|thu|fri|sat|sun|die|mit|don|fre|sam|son|lun|mer|jeu|ven|dim|mi|jue|vie|sá|dom|maan|din|"
        "woe|vri|zat|zon)[a-zé]*|mardi|martes|of|at|de|del|le|den|um");
    std::vector<int> numbers;
    std::optional<int> month;
    for (auto match = std::sregex_iterator(text.begin(), text.end(), part); match != std::sregex_iterator();
         ++match) {
        if ((*match)[1].matched) {
            numbers.push_back(number_in((*match)[1]));
        } else if (!month && month_named(match->str())) {
            month = month_named(match->str());
        } else if (!std::regex_match(match->str(), filler)) {
            return tl::unexpected(DateProblem::unreadable);
        }
    }
    constexpr int longest_month = 31;
    if (!month && numbers.size() == 1) return from_one_number(numbers[0]);
    if (numbers.size() != (month ? 2U : 3U)) return tl::unexpected(DateProblem::unreadable);
    if (numbers.front() > longest_month)
        return day_of(numbers.front(), month.value_or(numbers[1]), numbers.back());
    return month ? day_of(numbers[1], *month, numbers[0]) : from_three_numbers(numbers, text, order);
}

}  // namespace

tl::expected<When, DateProblem> parse_date(std::string_view typed, DateOrder order) {
    constexpr std::size_t longest = 60;
    if (typed.size() > longest) return tl::unexpected(DateProblem::unreadable);
    // The groups: 1 the day, 2 hours, 3 minutes, 4 seconds, 5 am or pm, 6 the zone, and the zone's 7 sign,
    // 8 hours and 9 minutes.
    static const std::regex with_time(
        R"((.+?),?[ t](\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(am|pm)? ?(z|utc|gmt|([+-])(\d\d):?(\d\d)?)?)");
    const std::string text = text::fold(typed);
    std::smatch parts;
    // A spreadsheet's day number, with the part of the day that has passed.
    static const std::regex with_fraction(R"((\d{5})[.,](\d{1,15}))");
    if (std::regex_match(text, parts, with_fraction)) {
        Day day = from_one_number(number_in(parts[1]));
        const auto seconds = std::lround(std::stod(parts[2]) / std::pow(10, parts.length(2)) * whole_day);
        if (!day || seconds == 0) return day;
        return at_instant(local_instant(*day, std::min(static_cast<int>(seconds), whole_day - 1)));
    }
    if (!std::regex_match(text, parts, with_time)) return parse_day(text, order);

    Day day = parse_day(parts[1], order);
    if (!day) return day;
    int hours = number_in(parts[2]);
    if (day->precision != When::Precision::day || hours > (parts[5].matched ? 12 : 23) ||
        number_in(parts[3]) >= minute || number_in(parts[4]) >= minute) {
        return tl::unexpected(DateProblem::unreadable);
    }
    if (parts[5].matched) hours = hours % 12 + (parts[5] == "pm" ? 12 : 0);
    const int seconds = hours * hour + number_in(parts[3]) * minute + number_in(parts[4]);
    // Spreadsheets write a plain date as its midnight.
    if (!parts[6].matched) return seconds == 0 ? day : at_instant(local_instant(*day, seconds));

    constexpr int furthest_zone = 14;
    if (number_in(parts[8]) > furthest_zone || number_in(parts[9]) >= minute)
        return tl::unexpected(DateProblem::unreadable);
    const int offset =
        (number_in(parts[8]) * hour + number_in(parts[9]) * minute) * (parts[7] == "-" ? -1 : 1);
    return at_instant(Instant{static_cast<std::int64_t>(day->instant) + seconds - offset});
}

DateOrder order_shown_by(std::string_view typed) {
    if (!parse_date(typed)) return DateOrder::unknown;
    const bool day_first = parse_date(typed, DateOrder::day_first).has_value();
    if (day_first == parse_date(typed, DateOrder::month_first).has_value()) return DateOrder::unknown;
    return day_first ? DateOrder::day_first : DateOrder::month_first;
}

}  // namespace ohhell
