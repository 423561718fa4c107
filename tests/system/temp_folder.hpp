#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "db/system/paths.hpp"
#include "tests/system/surroundings.hpp"

namespace ohhell::test {

/// A path, or text that is taken for UTF-8 on every system.
struct FileName {
    FileName(std::filesystem::path whole) : path(std::move(whole)) {}
    FileName(const std::string& text) : path(path_from_utf8(text)) {}
    FileName(const char* text) : path(path_from_utf8(text)) {}

    std::filesystem::path path;
};

/// A new, empty folder that is removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const FileName& name) const {
        return (path_ / name.path).make_preferred();
    }

    /// Returns the file's whole path.
    std::filesystem::path write(const FileName& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// Throws if there is no such file.
[[nodiscard]] std::string bytes_in(const std::filesystem::path& file);

}  // namespace ohhell::test
