#include "db/system/atomic_file.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <atomic>
#include <cstdio>
#include <fstream>
#include <utility>

#include "db/system/c_file.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

/// Returns whether it worked.
bool flush_to_disk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool flushed = fsync(descriptor) == 0;
    close(descriptor);
    return flushed;
}

}  // namespace

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)) {
    // A rename replaces whatever has the name. So follow a link to its file, and refuse a pipe or a device.
    std::error_code does_not_exist;
    target_ = fs::canonical(file_, does_not_exist);
    if (does_not_exist) target_ = file_;
    const fs::file_status status = fs::status(file_, does_not_exist);
    if (fs::exists(status) && !fs::is_regular_file(status)) fail("Not a regular file");

    static std::atomic<int> files_begun = 0;
    temporary_ =
        with_suffix(target_, ".part" + std::to_string(getpid()) + '-' + std::to_string(++files_begun));
    if (!open_c_file(temporary_, "wbx")) fail(last_system_error());
    std::error_code ignored;  // A memory stick has no permissions.
    if (fs::exists(status))
        fs::permissions(temporary_, status.permissions() | fs::perms::owner_write, ignored);
}

AtomicFile::~AtomicFile() {
    std::error_code ignored;  // After keep() there is nothing to remove.
    fs::remove(temporary_, ignored);
}

void AtomicFile::write(const std::function<void(std::ostream&)>& content) const {
    std::ofstream out(temporary_, std::ios::binary);
    content(out);
    if (!out.flush()) fail(last_system_error());
}

void AtomicFile::keep() {
    if (!flush_to_disk(temporary_)) fail(last_system_error());
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(last_system_error());
    // Some file systems cannot flush a folder. The file is complete either way.
    flush_to_disk(fs::absolute(target_).parent_path());
}

void AtomicFile::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::cannot_write, file_, reason);
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile output(file);
    output.write([bytes](std::ostream& out) { out << bytes; });
    output.keep();
}

}  // namespace ohhell
