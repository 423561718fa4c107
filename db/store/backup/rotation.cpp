#include "db/store/backup/rotation.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <vector>

#include "db/store/database_copy.hpp"
#include "db/store/sqlite_errors.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

bool needs_migration(const Backup& backup) {
    try {
        return SQLite::Database(utf8_of(backup.file)).execAndGet("PRAGMA user_version").getInt() <
               count_of(schema_migrations());
    } catch (const SQLite::Exception& error) {
        throw StoreError(cause_of(error), backup.file, error.what());
    }
}

/// The `suspects` are tried first, so that a backup with the same damage as the last costs next to nothing.
Verdict verdict_on(const Backup& backup, const std::vector<GameId>& suspects, const Progress& progress) {
    // A backup is never written, so an older one is migrated in a copy.
    std::optional<AtomicFile> copy;
    if (needs_migration(backup)) copy_checked(backup.file, copy.emplace(backup.file), progress);
    Database opened(copy ? copy->path() : backup.file, schema_migrations(), Database::Kind::scratch);
    const Verdict on_suspects = verify_games(opened, suspects, progress);
    return on_suspects.damaged() ? on_suspects : verify(opened, progress);
}

/// Damage can look like a game from a newer release, so such a game counts against a backup too.
bool all_games_replay(const Verdict& verdict) {
    return !verdict.damaged() && verdict.newer_games.empty();
}

bool is_sound_backup(const Backup& backup, const std::vector<GameId>& suspects, const Progress& progress) {
    try {
        return backup.bytes > 0 && all_games_replay(verdict_on(backup, suspects, progress));
    } catch (const StoreError& error) {
        // A failure of any other kind says nothing about the backup, which must not be removed because of it.
        if (!error.is_damage() && error.cause() != StoreError::Cause::newer) throw;
        return false;
    }
}

}  // namespace

std::optional<DamageFound> check_and_rotate(const Backup& fresh, const Progress& progress) {
    const std::filesystem::path folder = fresh.file.parent_path();
    const std::optional<Backup> noted = noted_as_sound(folder);
    DamageFound found{noted == fresh ? Verdict() : verdict_on(fresh, {}, progress)};
    if (all_games_replay(found.verdict)) {
        if (noted != fresh) note_as_sound(fresh);
        remove_outdated_backups(folder, {fresh});
        return std::nullopt;
    }

    std::vector<GameId> suspects;
    for (const Verdict::BadGame& game : found.verdict.bad_games) suspects.push_back(game.id);
    std::vector<Backup> spared{fresh};
    if (noted) spared.push_back(*noted);
    // The noted one may have been damaged since, and a later one may have been made without a check.
    for (const Backup& backup : backups_in(folder)) {
        if (backup == fresh || !is_sound_backup(backup, suspects, progress)) continue;
        found.last_sound = spared.emplace_back(backup);
        if (noted != backup) note_as_sound(backup);
        break;
    }
    remove_outdated_backups(folder, spared);
    return found;
}

void rotate_quickly(const Backup& fresh) {
    const std::filesystem::path folder = fresh.file.parent_path();
    const std::optional<Backup> noted = noted_as_sound(folder);
    const auto is_superseded = [&](const Backup& old) { return noted && old.made < noted->made; };
    if (std::ranges::all_of(outdated_in(folder), is_superseded)) {
        remove_outdated_backups(folder, {fresh});
        return;
    }
    try {
        check_and_rotate(fresh);
    } catch (const std::runtime_error&) {
        return;  // The caller's own work has succeeded, and the next routine backup reports what is wrong.
    }
}

}  // namespace ohhell
