#include "db/store/durable_commits.hpp"

#include <sqlite3.h>

#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

/// Returns false if this build of SQLite has no file system of that name.
bool add_flush_after_deleting(const char* file_system_name) {
    sqlite3_vfs* file_system = sqlite3_vfs_find(file_system_name);
    if (file_system == nullptr) return false;
    static const auto only_delete = file_system->xDelete;
    file_system->xDelete = [](sqlite3_vfs* system, const char* file, int must_flush) noexcept {
        const int result = only_delete(system, file, must_flush);
        if (result == SQLITE_OK && must_flush != 0) flush_folder(path_from_utf8(file).parent_path());
        return result;
    };
    return true;
}

}  // namespace

void make_commits_durable() {
    [[maybe_unused]] static const bool added = add_flush_after_deleting("win32");
}

}  // namespace ohhell
