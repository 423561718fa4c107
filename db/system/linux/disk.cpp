#include "db/system/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <array>
#include <cerrno>

namespace ohhell {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t nanoseconds_in_a_second = 1'000'000'000;

/// The lock that marks a file as being written. It covers one byte far past the end, so that it never meets
/// the locks that SQLite takes on the same file.
struct flock writers_lock() {
    struct flock lock{};
    lock.l_type = F_WRLCK;
    lock.l_whence = SEEK_SET;
    lock.l_start = off_t{1} << 40;
    lock.l_len = 1;
    return lock;
}

}  // namespace

fs::path absolute_path(const fs::path& path, std::error_code& error) {
    return fs::absolute(path, error);
}

fs::path with_links_followed(const fs::path& file) {
    std::error_code does_not_exist;
    const fs::path target = fs::canonical(file, does_not_exist);
    return does_not_exist ? file : target;
}

std::error_code make_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error;
}

CFile open_to_read(const fs::path& file) {
    return CFile(std::fopen(file.c_str(), "rbe"));
}

CFile open_to_append(const fs::path& file) {
    return CFile(std::fopen(file.c_str(), "abe"));
}

CFile create_new_file(const fs::path& file) {
    return CFile(std::fopen(file.c_str(), "wbxe"));
}

bool flush_to_disk(std::FILE& file) {
    return fsync(fileno(&file)) == 0;
}

void flush_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

void forget_last_error() {
    errno = 0;
}

bool is_about_the_disk(int error) {
    return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

// Where there are no locks this fails, and may_be_being_written() cannot tell.
void mark_as_being_written(std::FILE& file) {
    struct flock lock = writers_lock();
    fcntl(fileno(&file), F_OFD_SETLK, &lock);
}

bool may_be_being_written(const fs::path& file) {
    const CFile opened = open_to_read(file);
    struct flock lock = writers_lock();
    return !opened || fcntl(fileno(opened.get()), F_OFD_GETLK, &lock) != 0 || lock.l_type != F_UNLCK;
}

std::optional<FileState> state_of(const fs::path& file) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
    return FileState{static_cast<std::uintmax_t>(facts.st_size),
                     static_cast<std::uint64_t>(facts.st_mtim.tv_sec) * nanoseconds_in_a_second +
                         static_cast<std::uint64_t>(facts.st_mtim.tv_nsec)};
}

void set_modified(const fs::path& file, std::uint64_t time) {
    const timespec unchanged{0, UTIME_OMIT};
    const timespec modified{static_cast<std::time_t>(time / nanoseconds_in_a_second),
                            static_cast<long>(time % nanoseconds_in_a_second)};
    utimensat(AT_FDCWD, file.c_str(), std::array{unchanged, modified}.data(), 0);
}

}  // namespace ohhell
