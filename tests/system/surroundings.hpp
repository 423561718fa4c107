#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

/// Changing what the code under test finds around it.
namespace ohhell::test {

/// Sets an environment variable, or with null removes it.
void set_variable(const char* name, const char* value);

/// A new, empty folder in the temporary one.
[[nodiscard]] std::filesystem::path make_temporary_folder();

/// While one lives, no file can be written past this size.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::size_t bytes);
    ~FileSizeLimit();
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

    /// Whether the message gives the system's reason for refusing a write past the limit.
    [[nodiscard]] static bool is_named_in(std::string_view message);

private:
    std::size_t before_;
};

/// While one of these lives, file permissions bind this thread even if the tests run as root.
class ObeyPermissions {
public:
    ObeyPermissions();
    ~ObeyPermissions();
    ObeyPermissions(const ObeyPermissions&) = delete;
    ObeyPermissions& operator=(const ObeyPermissions&) = delete;
};

}  // namespace ohhell::test
