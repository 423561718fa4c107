#pragma once

#include <filesystem>

/// Where the program keeps its files, by the XDG rules.
namespace ohhell {

/// $OHHELL_DB, or else history.db in the user's data folder.
[[nodiscard]] std::filesystem::path default_history_file();
[[nodiscard]] std::filesystem::path settings_file();

/// Found relative to the program's own file, so that it works under any prefix and from the build folder.
[[nodiscard]] std::filesystem::path translations_folder();

}  // namespace ohhell
