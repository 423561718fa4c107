#include "db/store/backup/backups.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <exception>
#include <stdexcept>
#include <vector>

#include "db/store/database_copy.hpp"
#include "db/system/disk.hpp"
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
    rotate_quickly(backup_);
    return backup_;
}

Backup keep_backup(const Database& history, BackupReason reason, const Progress& progress) {
    return ProvisionalBackup(history, reason, progress).keep();
}

std::optional<DamageFound> back_up_if_changed(const Database& history, const fs::path& second,
                                              const Progress& progress) {
    std::vector<Backup> routine = list_backups(history.file());
    std::erase_if(routine, [](const Backup& backup) { return backup.reason != BackupReason::routine; });
    std::error_code unknown;
    const auto modified = [](const fs::path& file) { return state_of(file).value_or(FileState{}).modified; };
    const bool up_to_date = !routine.empty() && modified(routine.front().file) == modified(history.file());
    const Backup newest =
        up_to_date ? routine.front() : add_backup(history.file(), BackupReason::routine, progress.part(0, 3));

    // The second copy comes before the check, which is slow and is cut short if the window is closed.
    std::optional<Backup> second_copy;
    std::exception_ptr second_error;
    if (!second.empty() && fs::is_directory(second, unknown)) {
        try {
            second_copy = copy_backup_to(newest, backup_folder(history.file(), second), progress.part(1, 3));
        } catch (const std::runtime_error&) {
            second_error = std::current_exception();
        }
    }
    std::optional<DamageFound> damage = check_and_rotate(newest, progress.part(2, 3));
    // A full stick must not hide damage, which matters more.
    if (second_error && !(damage && damage->verdict.damaged_outside_bin()))
        std::rethrow_exception(second_error);
    if (second_copy) {
        if (!damage && noted_as_sound(second_copy->file.parent_path()) != second_copy)
            note_as_sound(*second_copy);
        check_and_rotate(*second_copy, progress.part(2, 3));
    }
    return damage;
}

}  // namespace ohhell
