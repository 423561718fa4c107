#pragma once

#include <ctime>
#include <optional>
#include <string>

/// The user's language and time zone, which each operating system keeps in its own way. The folders
/// below this one implement it.
namespace ohhell {

/// The languages to use where no environment variable names any, in the form "de_AT:de".
[[nodiscard]] std::string languages_of_account();
/// The same for the country, such as "US". It may be empty.
[[nodiscard]] std::string country_of_account();
/// Has the system's own libraries speak these languages, as far as they can.
void translate_system_messages(const std::string& languages);

/// As localtime() and mktime(), for any year on our calendar.
[[nodiscard]] std::optional<std::tm> local_time_at(std::time_t time);
[[nodiscard]] std::time_t time_of_local(std::tm local);

}  // namespace ohhell
