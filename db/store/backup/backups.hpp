#pragma once

#include <vector>

#include "db/store/database.hpp"
#include "db/system/progress.hpp"
#include "model/when.hpp"

namespace ohhell {

/// Why a backup was made: as a matter of course, or just before one of the others.
enum class BackupReason : std::uint8_t { routine, migration, import, restore };

struct Backup {
    std::filesystem::path file;
    Instant made{};
    BackupReason reason{};
    std::uintmax_t bytes = 0;

    bool operator==(const Backup&) const = default;
};

/// Beside the history; or else inside `second`, under a name that no other history's has.
[[nodiscard]] std::filesystem::path backup_folder(const std::filesystem::path& history,
                                                  const std::filesystem::path& second = {});
/// Those in the history's own folder and in any second one, newest first.
[[nodiscard]] std::vector<Backup> list_backups(const std::filesystem::path& history,
                                               const std::filesystem::path& second = {});

/// Without the bin. Nothing if the file cannot be read.
[[nodiscard]] std::optional<int> games_in(const Backup& backup);

/// Of a folder's backups, newest first, those that the rotation lets go. It keeps the last five of each
/// occasion, and of the routine ones also the last of each of seven days and of each of twelve months. It
/// keeps the largest too, or a few restores of small ones would push out every copy of the whole history.
[[nodiscard]] std::vector<Backup> outdated(const std::vector<Backup>& backups);

// These throw FileError or StoreError.

/// A checked copy, whole or not at all.
void back_up(const Database& history, const std::filesystem::path& file, const Progress& progress = {});

/// Adds a backup to the history's own folder, and rotates it.
Backup keep_backup(const Database& history, BackupReason reason, const Progress& progress = {});

/// A backup for a change that may yet come to nothing. Unless it is kept it is removed, and pushes out no
/// other.
class ProvisionalBackup {
public:
    ProvisionalBackup(const Database& history, BackupReason reason, const Progress& progress = {});
    ~ProvisionalBackup();
    ProvisionalBackup(const ProvisionalBackup&) = delete;
    ProvisionalBackup& operator=(const ProvisionalBackup&) = delete;

    Backup keep();

private:
    Backup backup_;
    bool kept_ = false;
};

/// Makes a routine backup if the history has changed since the last, and passes the newest on to the second
/// folder if that is there just now.
void back_up_if_changed(const Database& history, const std::filesystem::path& second,
                        const Progress& progress = {});

}  // namespace ohhell
