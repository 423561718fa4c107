#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "db/system/file_error.hpp"

namespace ohhell {

/// A file that is written under a temporary name and renamed when it is complete. Without keep(), the
/// temporary file is removed, and any file with the real name stays as it was. Throws FileError.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// The temporary file. It already exists, and is empty at first.
    [[nodiscard]] const std::filesystem::path& path() const { return temporary_; }
    void write(const std::function<void(std::ostream&)>& content) const;
    /// Flushes the file to the disk, and then gives it the real name.
    void keep();
    /// Throws a FileError that names the real file.
    [[noreturn]] void fail(const std::string& reason) const;

private:
    /// As the caller named it.
    std::filesystem::path file_;
    /// The same file, with links followed.
    std::filesystem::path target_;
    std::filesystem::path temporary_;
};

/// Writes the file completely or not at all. Throws FileError.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace ohhell
