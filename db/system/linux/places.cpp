#include "db/system/places.hpp"

#include <pwd.h>
#include <unistd.h>

#include "db/system/paths.hpp"
#include "db/system/process.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* variable) {
    return path_from_utf8(environment_variable(variable));
}

fs::path home_folder() {
    if (fs::path home = from_environment("HOME"); !home.empty()) return home;
    const passwd* user = getpwuid(getuid());  // NOLINT(concurrency-mt-unsafe): its only caller
    return user == nullptr ? fs::path() : fs::path(user->pw_dir);
}

fs::path own_folder(const char* variable, const char* in_home) {
    const fs::path chosen = from_environment(variable);
    // The XDG specification says to ignore a relative path.
    return (chosen.is_absolute() ? chosen : home_folder() / in_home) / "ohhell";
}

}  // namespace

fs::path usual_history_file() {
    return own_folder("XDG_DATA_HOME", ".local/share") / "history.db";
}

fs::path settings_file() {
    return own_folder("XDG_CONFIG_HOME", ".config") / "settings.toml";
}

fs::path program_folder() {
    std::error_code unknown;
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

fs::path translations_folder() {
    std::error_code unknown;
    const fs::path beside = program_folder();
    // In the build folder they are beside the program. Ask for a folder: /usr/bin/locale is a file.
    return fs::is_directory(beside / "locale", unknown) ? beside / "locale"
                                                        : beside.parent_path() / "share" / "locale";
}

std::string temporary_folder_setting() {
    const std::string chosen = environment_variable("TMPDIR");
    return "$TMPDIR = " + (chosen.empty() ? "/tmp" : chosen);
}

}  // namespace ohhell
