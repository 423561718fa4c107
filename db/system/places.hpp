#pragma once

#include <filesystem>
#include <string>

/// Where the program keeps its files, by the XDG rules. A port to another system rewrites this.
namespace ohhell {

/// $OHHELL_DB, or else history.db in the user's data folder.
[[nodiscard]] std::filesystem::path default_history_file();
[[nodiscard]] std::filesystem::path settings_file();

/// Such as "US": the country of the locale that the user has set for a category like "LC_PAPER".
[[nodiscard]] std::string locale_country(const char* category);

/// As gettext's LANGUAGE has them: "de_AT:de".
[[nodiscard]] std::string desktop_languages();
/// Found from the program's own place, so that it works under any prefix and from the build folder.
[[nodiscard]] std::filesystem::path translations_folder();

}  // namespace ohhell
