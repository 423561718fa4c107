#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ohhell {

// Our text is UTF-8, but on Windows std::filesystem::path takes a std::string to be in another encoding. So
// paths and text are converted with these, and never with the path's own constructor or string().

[[nodiscard]] inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// "history.db" and "-journal" give "history.db-journal".
[[nodiscard]] inline std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix) {
    path += path_from_utf8(suffix);
    return path;
}

}  // namespace ohhell
