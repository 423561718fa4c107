#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ohhell {

/// A file that cannot be read or written at all. what() is the system's own reason, if it gave one.
class FileError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        cannot_read,
        cannot_write,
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

[[nodiscard]] std::string read_bytes(const std::filesystem::path& file, std::size_t most_bytes);
/// As read_text_file() would give them. `file` is for the error.
[[nodiscard]] std::string as_text(std::string bytes, const std::filesystem::path& file);

/// The file's text as UTF-8 with plain line ends, whether it was saved as UTF-8, UTF-16, UTF-32 or
/// Windows-1252, with a byte-order mark or without.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& file, std::size_t most_bytes);

/// A file being written under another name. Unless it is kept, it is removed, and the file of the real name
/// stays as it was.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// It exists, and is empty at first.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void write(const std::function<void(std::ostream&)>& content) const;
    /// Puts it on the disk, and only then gives it the real name.
    void keep();
    [[noreturn]] void fail(const std::string& reason) const;

private:
    std::filesystem::path file_;
    std::filesystem::path target_;
    std::filesystem::path path_;
};

/// Writes the file whole or not at all.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace ohhell
