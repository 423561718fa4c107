#pragma once

#include <filesystem>
#include <optional>

#include "db/store/backup/rotation.hpp"
#include "db/store/backup_files.hpp"
#include "db/store/database.hpp"
#include "db/system/progress.hpp"

namespace ohhell {

/// Does not count games in the bin. Nothing if the file cannot be read.
[[nodiscard]] std::optional<int> games_in(const Backup& backup);

// These throw FileError or StoreError.

/// Writes a checked copy, completely or not at all.
void back_up(const Database& history, const std::filesystem::path& file, const Progress& progress = {});

/// Adds a backup to the history's own folder, and removes those that are outdated.
Backup keep_backup(const Database& history, BackupReason reason, const Progress& progress = {});

/// A backup made before a change that may not happen. Without keep() it is removed again, and no older backup
/// is removed to make room for it.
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

/// Makes a routine backup if the history has changed since the last, and copies the newest to the second
/// folder if that is available. It replays the backup's games, and returns any damage that this shows.
std::optional<DamageFound> back_up_if_changed(const Database& history, const std::filesystem::path& second,
                                              const Progress& progress = {});

}  // namespace ohhell
