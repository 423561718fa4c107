#include "db/system/disk.hpp"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <cerrno>
#include <string>

#include "db/system/windows/handle.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

WindowsHandle open_existing(const fs::path& file, DWORD access, DWORD sharing, DWORD flags = 0) {
    return owned(CreateFileW(file.c_str(), access, sharing, nullptr, OPEN_EXISTING, flags, nullptr));
}

std::uint64_t from_halves(DWORD high, DWORD low) {
    return (std::uint64_t{high} << 32U) | low;
}

}  // namespace

fs::path absolute_path(const fs::path& path, std::error_code& error) {
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    error = whole.empty() ? std::error_code(static_cast<int>(GetLastError()), std::system_category())
                          : std::error_code();
    return whole;
}

// Only an administrator can make a link to a file here, and such a link is replaced like any other file.
fs::path with_links_followed(const fs::path& file) {
    return file;
}

std::error_code make_folders(const fs::path& folder) {
    const DWORD kind = GetFileAttributesW(folder.c_str());
    if (kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0) return {};
    return {SHCreateDirectoryExW(nullptr, folder.c_str(), nullptr), std::system_category()};
}

CFile open_to_read(const fs::path& file) {
    return CFile(_wfopen(file.c_str(), L"rb"));
}

CFile open_to_append(const fs::path& file) {
    return CFile(_wfopen(file.c_str(), L"ab"));
}

// This C library's fopen() ignores "x".
CFile create_new_file(const fs::path& file) {
    const int descriptor =
        _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return CFile(descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"));
}

bool flush_to_disk(std::FILE& file) {
    return _commit(_fileno(&file)) == 0;
}

void flush_folder(const fs::path& folder) {
    const WindowsHandle opened =
        open_existing(folder, GENERIC_WRITE, share_with_all, FILE_FLAG_BACKUP_SEMANTICS);
    if (opened) FlushFileBuffers(opened.get());
}

void forget_last_error() {
    errno = 0;
    SetLastError(ERROR_SUCCESS);
}

// The C library gives EINVAL for every error of Windows' that it has no name for, such as a quota.
bool is_about_the_disk(int error) {
    return error == ENOSPC || error == EINVAL;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    // A virus scanner holds a new file for a moment.
    constexpr int most_tries = 10;
    constexpr DWORD milliseconds_between_tries = 50;
    for (int tries = 1;; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
            FALSE)
            return {};
        const DWORD error = GetLastError();
        const bool is_held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!is_held || tries == most_tries) return {static_cast<int>(error), std::system_category()};
        Sleep(milliseconds_between_tries);
    }
}

// Windows knows of every open file, also over a network.
void mark_as_being_written(std::FILE& /*file*/) {}

bool may_be_being_written(const fs::path& file) {
    return !open_existing(file, GENERIC_READ, FILE_SHARE_READ);
}

std::optional<FileState> state_of(const fs::path& file) {
    const WindowsHandle opened = open_existing(file, FILE_READ_ATTRIBUTES, share_with_all);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!opened || GetFileInformationByHandle(opened.get(), &facts) == FALSE) return std::nullopt;
    const FILETIME& modified = facts.ftLastWriteTime;
    return FileState{from_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                     from_halves(modified.dwHighDateTime, modified.dwLowDateTime)};
}

void set_modified(const fs::path& file, std::uint64_t time) {
    const FILETIME modified{static_cast<DWORD>(time), static_cast<DWORD>(time >> 32U)};
    const WindowsHandle opened = open_existing(file, FILE_WRITE_ATTRIBUTES, share_with_all);
    if (opened) SetFileTime(opened.get(), nullptr, nullptr, &modified);
}

}  // namespace ohhell
