#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "db/system/c_file.hpp"
#include "db/system/file_error.hpp"

namespace ohhell {

/// A file that is written under a temporary name and renamed when it is complete. Without keep(), the
/// temporary file is removed, and any file with the real name stays as it was. Throws FileError.
///
/// Every byte should go through append() or write(), because keep() then knows of any write that failed. A
/// library's own report of success cannot be trusted: if it must be given path(), read the file back before
/// keep().
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// The temporary file. It already exists, and is empty at first.
    [[nodiscard]] const std::filesystem::path& path() const { return temporary_; }
    /// Returns whether every write so far has worked. It does not throw, so a C library may call it.
    bool append(std::string_view bytes) noexcept;
    /// Appends what `content` writes to the stream.
    void write(const std::function<void(std::ostream&)>& content);
    /// Closes path() while `write` runs. It is for a library that opens the file by its name and, on Windows,
    /// will not share it.
    void let_library_write(const std::function<void()>& write);
    /// Throws if a write has failed.
    void check() const;
    /// Sends what has been written to path() so far to the disk. A large file should do this as it goes: left
    /// until keep(), it occupies the disk for so long that an entry being saved has to wait.
    void flush() const;
    /// Flushes the file to the disk, and then gives it the real name. Throws if any write has failed.
    void keep();
    /// The real file, as the caller named it.
    [[nodiscard]] const std::filesystem::path& name() const { return file_; }
    /// Throws a FileError that names the real file.
    [[noreturn]] void fail(const std::string& reason) const;

private:
    void hold(CFile opened);

    std::filesystem::path file_;
    /// The same file, with links followed.
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    CFile open_;
    /// The errno of the first write that failed, or 0.
    int write_error_ = 0;
};

/// Writes the file completely or not at all. Throws FileError.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Removes the temporary files that were left when a program was killed while it wrote this file. One that is
/// still being written stays. An AtomicFile does this by itself for its own file.
void remove_leftovers_of(const std::filesystem::path& file);

}  // namespace ohhell
