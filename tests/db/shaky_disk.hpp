#pragma once

#include <sqlite3.h>

#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ohhell::test {

/// SQLite's file system for as long as it lives. It can fail any change to a file, and it knows what a power
/// cut would leave of one database and its journal.
class ShakyDisk {
public:
    /// Whatever `database` holds now is taken to be on the disk.
    explicit ShakyDisk(std::filesystem::path database);
    ~ShakyDisk();
    ShakyDisk(const ShakyDisk&) = delete;
    ShakyDisk& operator=(const ShakyDisk&) = delete;

    /// Asked before each write, truncation, sync and deletion. If it says no, that fails.
    std::function<bool()> allows = [] { return true; };

    /// Writes into `folder` what was synced, and each other change for which `survives` says so.
    void cut_power_into(const std::filesystem::path& folder, const std::function<bool()>& survives) const;

private:
    using Change = std::function<void(std::string& bytes)>;
    struct Content {
        std::string synced;
        std::vector<Change> unsynced;
    };
    using Folder = std::map<std::filesystem::path, std::shared_ptr<Content>>;
    struct OpenFile : sqlite3_io_methods {
        const sqlite3_io_methods* real;
        ShakyDisk* disk;
        std::shared_ptr<Content> content;
        /// SQLite syncs the folder with a new journal's first sync.
        bool syncs_folder;
    };
    struct FileSystem : sqlite3_vfs {
        ShakyDisk* disk;
    };

    static OpenFile& opened(sqlite3_file* file);
    static int open(sqlite3_vfs* system, const char* name, sqlite3_file* file, int flags, int* given);
    static int remove(sqlite3_vfs* system, const char* name, int sync_folder);
    static int write(sqlite3_file* file, const void* data, int size, sqlite3_int64 at);
    static int truncate(sqlite3_file* file, sqlite3_int64 size);
    static int sync(sqlite3_file* file, int flags);

    std::filesystem::path database_;
    sqlite3_vfs* real_ = sqlite3_vfs_find(nullptr);
    FileSystem system_{*real_, this};
    std::list<OpenFile> files_;
    Folder folder_;
    Folder synced_folder_;
};

}  // namespace ohhell::test
