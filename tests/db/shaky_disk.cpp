#include "tests/db/shaky_disk.hpp"

#include <fstream>

#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

ShakyDisk::ShakyDisk(std::filesystem::path database) : database_(std::move(database)) {
    if (exists(database_)) folder_[database_] = std::make_shared<Content>(Content{bytes_in(database_), {}});
    synced_folder_ = folder_;
    system_.zName = "shaky";
    system_.xOpen = open;
    system_.xDelete = remove;
    sqlite3_vfs_register(&system_, 1);
}

ShakyDisk::~ShakyDisk() {
    sqlite3_vfs_unregister(&system_);
    sqlite3_vfs_register(real_, 1);
}

void ShakyDisk::cut_power_into(const std::filesystem::path& folder,
                               const std::function<bool()>& survives) const {
    for (const auto& [name, content] : survives() ? folder_ : synced_folder_) {
        std::string bytes = content->synced;
        for (const Change& change : content->unsynced) {
            if (survives()) change(bytes);
        }
        std::ofstream(folder / name.filename(), std::ios::binary) << bytes;
    }
}

ShakyDisk::OpenFile& ShakyDisk::opened(sqlite3_file* file) {
    return const_cast<OpenFile&>(static_cast<const OpenFile&>(*file->pMethods));
}

int ShakyDisk::open(sqlite3_vfs* system, const char* name, sqlite3_file* file, int flags, int* given) {
    ShakyDisk& disk = *static_cast<FileSystem*>(system)->disk;
    const int result = disk.real_->xOpen(disk.real_, name, file, flags, given);
    if (result != SQLITE_OK || name == nullptr) return result;

    const bool is_journal = name == disk.database_.string() + "-journal";
    auto content = std::make_shared<Content>();
    if (is_journal || path_from_utf8(name) == disk.database_)
        content = disk.folder_.try_emplace(path_from_utf8(name), content).first->second;
    OpenFile& own =
        disk.files_.emplace_back(OpenFile{*file->pMethods, file->pMethods, &disk, content, is_journal});
    own.xWrite = write;
    own.xTruncate = truncate;
    own.xSync = sync;
    file->pMethods = &own;
    return SQLITE_OK;
}

int ShakyDisk::remove(sqlite3_vfs* system, const char* name, int sync_folder) {
    ShakyDisk& disk = *static_cast<FileSystem*>(system)->disk;
    if (!disk.allows()) return SQLITE_IOERR_DELETE;
    if (disk.folder_.erase(path_from_utf8(name)) > 0 && sync_folder != 0) disk.synced_folder_ = disk.folder_;
    return disk.real_->xDelete(disk.real_, name, 0);
}

int ShakyDisk::write(sqlite3_file* file, const void* data, int size, sqlite3_int64 at) {
    const OpenFile& own = opened(file);
    if (!own.disk->allows()) return SQLITE_IOERR_WRITE;
    own.content->unsynced.emplace_back(
        [block = std::string(static_cast<const char*>(data), static_cast<std::size_t>(size)),
         start = static_cast<std::size_t>(at)](std::string& bytes) {
            bytes.resize(std::max(bytes.size(), start + block.size()));
            bytes.replace(start, block.size(), block);
        });
    return own.real->xWrite(file, data, size, at);
}

int ShakyDisk::truncate(sqlite3_file* file, sqlite3_int64 size) {
    const OpenFile& own = opened(file);
    if (!own.disk->allows()) return SQLITE_IOERR_TRUNCATE;
    own.content->unsynced.emplace_back(
        [size](std::string& bytes) { bytes.resize(static_cast<std::size_t>(size)); });
    return own.real->xTruncate(file, size);
}

// The real disk is not asked to, which would only make the tests slow.
int ShakyDisk::sync(sqlite3_file* file, int /*flags*/) {
    OpenFile& own = opened(file);
    if (!own.disk->allows()) return SQLITE_IOERR_FSYNC;
    for (const Change& change : own.content->unsynced) change(own.content->synced);
    own.content->unsynced.clear();
    if (own.syncs_folder) own.disk->synced_folder_ = own.disk->folder_;
    own.syncs_folder = false;
    return SQLITE_OK;
}

}  // namespace ohhell::test
