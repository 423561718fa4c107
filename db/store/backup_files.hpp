#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "db/system/progress.hpp"
#include "model/when.hpp"

/// The folders of backups. This works on files and needs no open Database, so Database can use it before a
/// migration. The rest of the program uses backup/backups.hpp.
namespace ohhell {

/// Why a backup was made: on schedule, or just before one of the other three.
enum class BackupReason : std::uint8_t { routine, migration, import, restore };

struct Backup {
    std::filesystem::path file;
    Instant made{};
    BackupReason reason{};
    std::uintmax_t bytes = 0;

    bool operator==(const Backup&) const = default;
};

/// The folder beside the history. With `second`, it is the folder inside that one, with a name that differs
/// for each history.
[[nodiscard]] std::filesystem::path backup_folder(const std::filesystem::path& history,
                                                  const std::filesystem::path& second = {});
/// The backups in one folder, newest first. Those dated in the future come last, since their age is unknown.
[[nodiscard]] std::vector<Backup> backups_in(const std::filesystem::path& folder);
/// The backups beside the history and in any second folder, in that same order.
[[nodiscard]] std::vector<Backup> list_backups(const std::filesystem::path& history,
                                               const std::filesystem::path& second = {});

/// Which of a folder's backups, given newest first, are no longer needed. These are kept: the last five for
/// each reason; the last routine one of each of seven days and of each of twelve months; and the largest,
/// because otherwise a few restores of small backups would push out every copy of the whole history.
[[nodiscard]] std::vector<Backup> outdated(const std::vector<Backup>& backups);
/// The same for a folder. Backups dated in the future are thinned out apart from the others, because either
/// their dates or the clock may be what is wrong, and neither kind must push out the other.
[[nodiscard]] std::vector<Backup> outdated_in(const std::filesystem::path& folder);
/// Removes the outdated backups but those `spared`, and half-written files that a crash has left. What cannot
/// be removed stays until the next time.
void remove_outdated_backups(const std::filesystem::path& folder, const std::vector<Backup>& spared);

/// A folder has a note of the last backup that was found sound when it was made, since the dates of backups
/// are only as good as the clock. Nothing if there is no note, or the backup is gone.
[[nodiscard]] std::optional<Backup> noted_as_sound(const std::filesystem::path& folder);

// These throw FileError or StoreError.

void note_as_sound(const Backup& backup);

/// Makes a checked copy of the history in the folder beside it. The copy gets the history's modification
/// time, which shows later whether the history has changed since.
Backup add_backup(const std::filesystem::path& history, BackupReason reason, const Progress& progress = {});

/// Makes a checked copy of the backup in another folder, unless there is one already. Returns the copy.
Backup copy_backup_to(const Backup& backup, const std::filesystem::path& folder,
                      const Progress& progress = {});

}  // namespace ohhell
