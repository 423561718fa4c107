#include "db/system/places.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace ohhell {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* variable) {
    const char* value =
        std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): set only before threads start
    return value == nullptr ? fs::path() : fs::path(value);
}

fs::path home_folder() {
    if (fs::path home = from_environment("HOME"); !home.empty()) return home;
    const passwd* user = getpwuid(getuid());  // NOLINT(concurrency-mt-unsafe): its only caller
    return user == nullptr ? fs::path() : fs::path(user->pw_dir);
}

std::string locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (const fs::path locale = from_environment(variable); !locale.empty()) return locale.string();
    }
    return "C";
}

fs::path own_folder(const char* variable, const char* in_home) {
    const fs::path chosen = from_environment(variable);
    // The XDG specification has a relative path ignored.
    return (chosen.is_absolute() ? chosen : home_folder() / in_home) / "ohhell";
}

}  // namespace

fs::path default_history_file() {
    if (fs::path chosen = from_environment("OHHELL_DB"); !chosen.empty()) return chosen;
    return own_folder("XDG_DATA_HOME", ".local/share") / "history.db";
}

fs::path settings_file() {
    return own_folder("XDG_CONFIG_HOME", ".config") / "settings.toml";
}

std::string locale_country(const char* category) {
    const std::string locale = locale_for(category);
    return locale.find('_') == std::string::npos ? "" : locale.substr(locale.find('_') + 1, 2);
}

std::string desktop_languages() {
    const std::string locale = locale_for("LC_MESSAGES");
    const std::string listed = from_environment("LANGUAGE").string();
    return listed.empty() || locale == "C" ? locale : listed;
}

fs::path translations_folder() {
    std::error_code unknown;
    const fs::path beside = fs::read_symlink("/proc/self/exe", unknown).parent_path();
    // As in the build folder. /usr/bin/locale is a program.
    return fs::is_directory(beside / "locale", unknown) ? beside / "locale"
                                                        : beside.parent_path() / "share" / "locale";
}

}  // namespace ohhell
