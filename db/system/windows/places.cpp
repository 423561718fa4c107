#include "db/system/places.hpp"

#include <windows.h>

#include <shlobj.h>
#include <array>

#include "db/system/paths.hpp"
#include "db/system/process.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

fs::path own_folder() {
    if (const fs::path chosen = path_from_utf8(environment_variable("APPDATA")); !chosen.empty())
        return chosen / "Oh Hell";
    std::array<wchar_t, MAX_PATH> usual{};
    SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, usual.data());
    return fs::path(usual.data()) / "Oh Hell";
}

}  // namespace

fs::path usual_history_file() {
    return own_folder() / "history.db";
}

fs::path settings_file() {
    return own_folder() / "settings.toml";
}

fs::path program_folder() {
    constexpr DWORD longest_path = 32'768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    return fs::path(program).parent_path();
}

fs::path translations_folder() {
    return program_folder() / "locale";
}

std::string temporary_folder_setting() {
    return "%TEMP% = " + environment_variable("TEMP");
}

}  // namespace ohhell
