#pragma once

#include <filesystem>
#include <string>

/// Where the program keeps its files: by the XDG rules on Linux, and in %APPDATA%\Oh Hell on Windows.
namespace ohhell {

/// $OHHELL_DB, or else usual_history_file().
[[nodiscard]] std::filesystem::path default_history_file();
/// history.db in the user's data folder.
[[nodiscard]] std::filesystem::path usual_history_file();
[[nodiscard]] std::filesystem::path settings_file();

/// The folder that holds the program's own file.
[[nodiscard]] std::filesystem::path program_folder();
/// Found relative to the program's own file, so that it works under any prefix and from the build folder.
[[nodiscard]] std::filesystem::path translations_folder();

/// For a message: the variable that names the temporary folder, and that folder. Such as "$TMPDIR = /tmp".
[[nodiscard]] std::string temporary_folder_setting();

}  // namespace ohhell
