#include "db/system/desktop.hpp"

#include <windows.h>

#include <array>
#include <cstdint>

namespace ohhell {
namespace {

// Windows' C library knows only the years 1970 to 3000. The calendar repeats every 400 years, weekdays and
// all, so another year is moved into that range by whole cycles.
constexpr int years_in_cycle = 400;
constexpr std::time_t seconds_in_cycle = std::time_t{146'097} * 24 * 60 * 60;

/// How many cycles to add so that the year falls within 1971 to 2370.
int cycles_to_add(std::int64_t year) {
    constexpr int first_year = 1971;
    constexpr int last_year = first_year + years_in_cycle - 1;
    return static_cast<int>(year < first_year ? (last_year - year) / years_in_cycle
                                              : (first_year - year) / years_in_cycle);
}

}  // namespace

std::string languages_of_account() {
    constexpr std::size_t room = 512;
    std::array<wchar_t, room> names{};
    ULONG count = 0;
    ULONG length = room;
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length) == FALSE) return "C";
    // They come as "de-AT", each ended by a zero.
    std::string languages;
    for (const wchar_t character : std::wstring_view(names.data(), length)) {
        if (character == L'\0') {
            languages += ':';
        } else {
            languages += character == L'-' ? '_' : static_cast<char>(character);
        }
    }
    return languages;
}

std::string country_of_account() {
    constexpr int room = 9;
    std::array<char, room> code{};
    GetLocaleInfoA(LOCALE_USER_DEFAULT, LOCALE_SISO3166CTRYNAME, code.data(), room);
    return code.data();
}

// Windows speaks the language that it was installed in.
void translate_system_messages(const std::string& /*languages*/) {}

std::optional<std::tm> local_time_at(std::time_t time) {
    const int cycles = cycles_to_add(1970 + time / (seconds_in_cycle / years_in_cycle));
    time += cycles * seconds_in_cycle;
    std::tm local{};
    if (localtime_s(&local, &time) != 0) return std::nullopt;
    local.tm_year -= cycles * years_in_cycle;
    return local;
}

std::time_t time_of_local(std::tm local) {
    const int cycles = cycles_to_add(1900 + local.tm_year);
    local.tm_year += cycles * years_in_cycle;
    return std::mktime(&local) - cycles * seconds_in_cycle;
}

}  // namespace ohhell
