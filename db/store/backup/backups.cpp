#include "db/store/backup/backups.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <vector>

#include "db/store/database_copy.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

namespace fs = std::filesystem;

std::optional<int> games_in(const Backup& backup) {
    try {
        return SQLite::Database(utf8_of(backup.file))
            .execAndGet("SELECT count(*) FROM games WHERE binned_at IS NULL")
            .getInt();
    } catch (const SQLite::Exception&) {
        return std::nullopt;
    }
}

void back_up(const Database& history, const fs::path& file, const Progress& progress) {
    history.refuse_as_target(file);
    AtomicFile copy(file);
    copy_checked(history.file(), copy, progress);
    copy.keep();
}

ProvisionalBackup::ProvisionalBackup(const Database& history, BackupReason reason, const Progress& progress)
    : backup_(add_backup(history.file(), reason, progress)) {}

ProvisionalBackup::~ProvisionalBackup() {
    std::error_code ignored;
    if (!kept_) fs::remove(backup_.file, ignored);
}

Backup ProvisionalBackup::keep() {
    kept_ = true;
    remove_outdated_backups(backup_.file.parent_path());
    return backup_;
}

Backup keep_backup(const Database& history, BackupReason reason, const Progress& progress) {
    return ProvisionalBackup(history, reason, progress).keep();
}

void back_up_if_changed(const Database& history, const fs::path& second, const Progress& progress) {
    std::vector<Backup> routine = list_backups(history.file());
    std::erase_if(routine, [](const Backup& backup) { return backup.reason != BackupReason::routine; });
    std::error_code unknown;
    const bool up_to_date = !routine.empty() && fs::last_write_time(routine.front().file, unknown) ==
                                                    fs::last_write_time(history.file(), unknown);
    const Backup newest =
        up_to_date ? routine.front() : keep_backup(history, BackupReason::routine, progress);

    if (second.empty() || !fs::is_directory(second, unknown)) return;
    const fs::path folder = backup_folder(history.file(), second);
    if (copy_backup_to(newest, folder, progress)) remove_outdated_backups(folder);
}

}  // namespace ohhell
