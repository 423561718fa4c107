#include "db/system/windows/durable_commits.hpp"

#include <sqlite3.h>

#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

void make_commits_durable() {
    sqlite3_vfs& file_system = *sqlite3_vfs_find("win32");
    static const auto only_delete = file_system.xDelete;
    file_system.xDelete = [](sqlite3_vfs* system, const char* file, int must_flush) noexcept {
        const int result = only_delete(system, file, must_flush);
        if (result == SQLITE_OK && must_flush != 0) flush_folder(path_from_utf8(file).parent_path());
        return result;
    };
}

}  // namespace ohhell
