#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace ohhell {

/// A file that cannot be read or written at all. what() is the system's own reason, if it gave one.
class FileError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        cannot_read,
        cannot_write,
        /// A library that works in the temporary folder did not write all of the file.
        incomplete,
        /// The name to write to is that of a folder, a pipe or a device.
        not_a_file,
        too_large,
        not_text,
        is_history,
        not_xlsx,
        not_json,
        too_deep
    };

    FileError(Cause cause, std::filesystem::path file, const std::string& reason = {}, std::size_t limit = 0)
        : std::runtime_error(reason), cause_(cause), file_(std::move(file)), limit_(limit) {}

    [[nodiscard]] Cause cause() const { return cause_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// In bytes, for too_large.
    [[nodiscard]] std::size_t limit() const { return limit_; }

private:
    Cause cause_;
    std::filesystem::path file_;
    std::size_t limit_;
};

}  // namespace ohhell
