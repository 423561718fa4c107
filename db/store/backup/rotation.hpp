#pragma once

#include <optional>

#include "db/store/backup/verify.hpp"
#include "db/store/backup_files.hpp"

/// Removes outdated backups, but never the last one whose games all replay. It reads only backups, so it
/// takes no lock on the history.
namespace ohhell {

/// Damage that a new backup has taken over from the history.
struct DamageFound {
    Verdict verdict;
    std::optional<Backup> last_sound{};
};

/// Replays the games of a backup that has just been made, unless that has been done, and then thins out its
/// folder. Throws FileError or StoreError, and has then removed nothing.
std::optional<DamageFound> check_and_rotate(const Backup& fresh, const Progress& progress = {});

/// The same for a caller whom somebody is waiting for: it replays games only if it cannot tell otherwise what
/// may be removed, and if that fails it leaves the folder for the next time.
void rotate_quickly(const Backup& fresh);

}  // namespace ohhell
