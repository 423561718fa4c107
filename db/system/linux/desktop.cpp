#include "db/system/desktop.hpp"

#include <libintl.h>
#include <clocale>
#include <cstdlib>
#include <string_view>

namespace ohhell {

std::string languages_of_account() {
    return "C";
}

std::string country_of_account() {
    return "";
}

// NOLINTBEGIN(concurrency-mt-unsafe): called only while none of our other threads runs
void translate_system_messages(const std::string& languages) {
    // GTK and the C library use gettext.
    setenv("LANGUAGE", languages.c_str(), 1);
    // gettext translates nothing in the C locale, and the desktop's own locale may not be installed.
    const char* locale = std::setlocale(LC_MESSAGES, "");
    if (locale == nullptr || std::string_view(locale) == "C")
        static_cast<void>(std::setlocale(LC_MESSAGES, "C.UTF-8"));
    // Otherwise the system's reasons for an error come in ASCII, with a "?" for each accented letter.
    bind_textdomain_codeset("libc", "UTF-8");
    // This makes gettext forget what it has looked up in the previous language.
    textdomain("ohhell");
}
// NOLINTEND(concurrency-mt-unsafe)

std::optional<std::tm> local_time_at(std::time_t time) {
    std::tm local{};
    return localtime_r(&time, &local) != nullptr ? std::optional(local) : std::nullopt;
}

std::time_t time_of_local(std::tm local) {
    return std::mktime(&local);
}

}  // namespace ohhell
