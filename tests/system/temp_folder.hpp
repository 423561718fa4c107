#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ohhell::test {

/// A new, empty folder that is removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

    /// Returns the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// Throws if there is no such file.
[[nodiscard]] std::string bytes_in(const std::filesystem::path& file);

/// While one of these lives, file permissions bind this thread even if the tests run as root.
class ObeyPermissions {
public:
    ObeyPermissions();
    ~ObeyPermissions();
    ObeyPermissions(const ObeyPermissions&) = delete;
    ObeyPermissions& operator=(const ObeyPermissions&) = delete;
};

}  // namespace ohhell::test
