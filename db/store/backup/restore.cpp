#include "db/store/backup/restore.hpp"

#include "db/store/backup/verify.hpp"
#include "db/store/database_copy.hpp"
#include "db/store/game_list.hpp"
#include "db/store/sql.hpp"
#include "db/store/sqlite_errors.hpp"
#include "db/system/clock.hpp"
#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

/// Copies the backup into `output`, and migrates and checks it there. The backup itself is never written.
std::unique_ptr<Database> open_checked(const fs::path& copy, const AtomicFile& output,
                                       const Progress& progress) {
    using enum StoreError::Cause;
    std::error_code error;
    const auto bytes = fs::file_size(copy, error);
    if (error) throw FileError(FileError::Cause::cannot_read, copy, error.message());
    try {
        copy_checked(absolute_path(copy), output, progress);
        // An empty database would be taken for a new history.
        if (bytes == 0 ||
            SQLite::Database(utf8_of(output.path())).execAndGet("PRAGMA application_id").getInt() !=
                application_id)
            throw StoreError(not_ours, copy);
        auto opened = std::make_unique<Database>(output.path(), schema_migrations(), Database::Kind::scratch);
        if (const auto problems = file_problems(*opened); !problems.empty())
            throw StoreError(damaged, copy, problems.front());
        return opened;
    } catch (const StoreError& failure) {
        throw StoreError(failure.cause(), copy, failure.what());
    } catch (const SQLite::Exception& failure) {
        throw StoreError(cause_of(failure), copy, failure.what());
    }
}

std::error_code move_journals(const fs::path& from, const fs::path& to) {
    std::error_code error;
    for (const char* ending : {"-journal", "-wal", "-shm"}) {
        if (!error && fs::exists(with_suffix(from, ending), error))
            fs::rename(with_suffix(from, ending), with_suffix(to, ending), error);
    }
    return error;
}

/// Keeps a damaged history under a second name. It is not renamed, so there is never a moment with no
/// history.
fs::path set_aside(const fs::path& history) {
    fs::path kept = with_suffix(history, ".damaged-" + time_for_file_name(now()));
    std::error_code error;
    while (fs::exists(kept, error)) kept += "+";
    fs::create_hard_link(history, kept, error);
    if (error) fs::copy_file(history, kept, error);
    // If a journal stayed, SQLite would apply it to the restored file.
    if (!error) error = move_journals(history, kept);
    if (error) throw FileError(FileError::Cause::cannot_write, kept, error.message());
    return kept;
}

}  // namespace

std::optional<fs::path> restore(const fs::path& history, const fs::path& copy, DamagedGames damaged_games,
                                const Progress& progress) {
    std::error_code unknown;
    if (fs::equivalent(history, copy, unknown)) throw FileError(FileError::Cause::is_history, copy);
    if (const std::error_code error = make_folders(absolute_path(history).parent_path()))
        throw FileError(FileError::Cause::cannot_write, history, error.message());
    AtomicFile output(absolute_path(history));
    std::unique_ptr<Database> checked = open_checked(copy, output, progress.part(0, 3));
    if (damaged_games == DamagedGames::refused) {
        if (Verdict verdict = verify(*checked, progress.part(1, 3)); verdict.lacks_a_game())
            throw DamagedGamesError(copy, std::move(verdict));
    }

    std::optional<fs::path> kept;
    try {
        if (fs::exists(history, unknown)) {
            Database live(history);
            kept = keep_backup(live, BackupReason::restore, progress.part(2, 3)).file;
            // Raise the revisions above any that an open window holds, so that it has to reload.
            const auto last =
                live.reading([&] { return ask<std::int64_t>(live, "SELECT max(revision) FROM games"); });
            checked->writing(
                [&] { execute(*checked, "UPDATE games SET revision = revision + ?", last.value_or(0)); });
            live.replace_with(*checked);
            return kept;
        }
    } catch (const StoreError& error) {
        if (!error.is_damage()) throw;
        kept = set_aside(history);
    }
    checked.reset();
    try {
        output.keep();
    } catch (const FileError&) {
        // On Windows, another program may have the damaged file open. It stays as it was.
        if (kept && !move_journals(*kept, history)) fs::remove(*kept, unknown);
        throw;
    }
    return kept;
}

std::optional<std::pair<Backup, int>> newest_good_backup(const fs::path& history, const fs::path& second,
                                                         const Progress& progress) {
    std::optional<std::pair<Backup, int>> with_damaged_games;
    std::vector<GameId> suspects;
    for (const Backup& backup : list_backups(history, second)) {
        try {
            const AtomicFile output(history);
            const std::unique_ptr<Database> opened = open_checked(backup.file, output, progress.part(0, 2));
            std::pair found(backup, count_games(*opened));
            if (verify_games(*opened, suspects).lacks_a_game()) continue;
            const Verdict verdict = verify_games(*opened, game_ids(*opened), progress.part(1, 2));
            if (!verdict.damaged() && !verdict.lacks_a_game()) return found;
            for (const Verdict::BadGame& game : verdict.bad_games) suspects.push_back(game.id);
            if (!with_damaged_games) with_damaged_games = found;
        } catch (const FileError& error) {
            // If there is no room to check one, that must not pass for there being none.
            if (error.cause() == FileError::Cause::cannot_write) throw;
        } catch (const std::runtime_error&) {
            continue;  // the next may be sound
        }
    }
    return with_damaged_games;
}

}  // namespace ohhell
