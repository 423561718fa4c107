#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

#include "db/system/c_file.hpp"

/// What each operating system does with files in its own way. The folders below this one implement it.
namespace ohhell {

/// As std::filesystem's absolute(), which on Windows would turn \\server\share into a folder on this disk.
[[nodiscard]] std::filesystem::path absolute_path(const std::filesystem::path& path, std::error_code& error);
[[nodiscard]] inline std::filesystem::path absolute_path(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path absolute = absolute_path(path, error);
    if (error) throw std::filesystem::filesystem_error("absolute", path, error);
    return absolute;
}
/// The path as it is, if there is no such file.
[[nodiscard]] std::filesystem::path with_links_followed(const std::filesystem::path& file);
/// Makes the folder and any above it that are missing. The path must be absolute.
[[nodiscard]] std::error_code make_folders(const std::filesystem::path& folder);

// These three give null if they fail, and last_system_error() then says why.

[[nodiscard]] CFile open_to_read(const std::filesystem::path& file);
[[nodiscard]] CFile open_to_append(const std::filesystem::path& file);
/// Fails if the file exists.
[[nodiscard]] CFile create_new_file(const std::filesystem::path& file);

/// Waits until the disk has all that the system has been given of the file. If that fails,
/// last_system_error() says why.
[[nodiscard]] bool flush_to_disk(std::FILE& file);
/// Waits until the disk knows which files the folder holds. Some file systems cannot do this, so a failure is
/// ignored.
void flush_folder(const std::filesystem::path& folder);

/// Call before a write, which may fail without saying why. An older error must not pass for its reason.
void forget_last_error();
/// Whether this value of errno can come from a disk that is full or failing.
[[nodiscard]] bool is_about_the_disk(int error);

/// Renames a file, in one step, over whatever has the new name.
[[nodiscard]] std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Lets other programs see, for as long as it is open, that the file is being written.
void mark_as_being_written(std::FILE& file);
/// Also true if that cannot be told.
[[nodiscard]] bool may_be_being_written(const std::filesystem::path& file);

struct FileState {
    std::uintmax_t bytes = 0;
    /// As exactly as the disk has it, in the system's own unit.
    std::uint64_t modified = 0;

    bool operator==(const FileState&) const = default;
};

/// Nothing if there is no such file. Use it for a file that a program may have open: on Windows,
/// std::filesystem then gives an old size, and a time in whole seconds.
[[nodiscard]] std::optional<FileState> state_of(const std::filesystem::path& file);
/// Takes a time from state_of(). A failure is ignored.
void set_modified(const std::filesystem::path& file, std::uint64_t time);

}  // namespace ohhell
