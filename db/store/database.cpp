#include "db/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <sqlite3.h>
#include <algorithm>
#include <array>
#include <utility>

#include "db/store/backup_files.hpp"
#include "db/store/database_copy.hpp"
#include "db/store/durable_commits.hpp"
#include "db/store/sqlite_errors.hpp"
#include "db/system/disk.hpp"
#include "db/system/file_error.hpp"
#include "db/system/paths.hpp"
#include "model/numbers.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

/// Checking every page takes longer the larger the file is, so start-up does it only up to some hundreds of
/// games. In a larger file, damage is found when the page is read or when a backup is checked.
constexpr std::uintmax_t checked_at_open_bytes = std::uintmax_t{4} * 1024 * 1024;

std::int64_t number_from(SQLite::Database& database, const char* query) {
    return database.execAndGet(query).getInt64();
}

std::size_t version_of(SQLite::Database& database) {
    return static_cast<std::size_t>(number_from(database, "PRAGMA user_version"));
}

/// Nothing if there is no such file.
std::optional<std::uintmax_t> bytes_in_file(const fs::path& file) {
    const std::optional<FileState> state = state_of(file);
    return state ? std::optional(state->bytes) : std::nullopt;
}

/// Sets a flag for as long as it lives.
class FlagGuard {
public:
    explicit FlagGuard(bool& flag) : flag_(flag) { flag_ = true; }
    ~FlagGuard() { flag_ = false; }
    FlagGuard(const FlagGuard&) = delete;
    FlagGuard& operator=(const FlagGuard&) = delete;

private:
    bool& flag_;
};

/// For as long as it lives, the connection fails at once on a lock instead of waiting for it.
class NoWaitGuard {
public:
    explicit NoWaitGuard(SQLite::Database& database) : handle_(database.getHandle()) {
        sqlite3_busy_timeout(handle_, 0);
    }
    ~NoWaitGuard() { sqlite3_busy_timeout(handle_, busy_timeout_ms); }
    NoWaitGuard(const NoWaitGuard&) = delete;
    NoWaitGuard& operator=(const NoWaitGuard&) = delete;

private:
    sqlite3* handle_;
};

}  // namespace

Database::Database(fs::path file, Migrations migrations, Kind kind)
    : file_(std::move(file)), migrations_(migrations), kind_(kind) {
    make_commits_durable();
    if (kind_ == Kind::stand_in) {
        translating_errors([this] { connect(true); });
        return;
    }
    std::error_code error;
    // An absolute path cannot be one of SQLite's special names, such as ":memory:", which would save nothing.
    if (fs::path absolute = absolute_path(file_, error); !error) file_ = std::move(absolute);
    if (!error) error = make_folders(file_.parent_path());
    if (error) throw StoreError(Cause::cannot_open, file_, error.message());
    // An empty file that has backups has lost its contents. SQLite would treat it as new, and the family
    // would think that their games were gone.
    if (kind_ == Kind::own && bytes_in_file(file_) == 0U && !list_backups(file_).empty())
        throw StoreError(Cause::damaged, file_, "the file is empty");
    translating_errors([this] { connect(kind_ == Kind::own); });
}

Database::~Database() = default;

std::unique_ptr<Database> Database::second_connection() const {
    return std::make_unique<Database>(file_, migrations_, Kind::second_connection);
}

SQLite::Statement& Database::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end())
        found =
            statements_.emplace(sql, std::make_unique<SQLite::Statement>(*database_, std::string(sql))).first;
    return *found->second;
}

void Database::connect(bool may_create) {
    const int flags = SQLite::OPEN_READWRITE | (may_create ? SQLite::OPEN_CREATE : 0);
    // If anything below fails, the connection is not fit to write with.
    reconnect_due_ = true;
    statements_.clear();
    const std::string name = kind_ == Kind::stand_in ? ":memory:" : utf8_of(file_);
    database_ = std::make_unique<SQLite::Database>(name, flags, busy_timeout_ms);
    // Closing a database folds its write-ahead log into it, which would change a file that we refuse.
    std::error_code no_log;
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      fs::exists(with_suffix(file_, "-wal"), no_log) ? 1 : 0, nullptr);
    check_file();
    // Not WAL, because people copy the one file. Not FULL, which can lose the last commit in a power cut.
    database_->exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
    migrate_or_read_a_copy();
    // Only after the migration: with cascades on, a migration that rebuilds a table would delete the rows
    // that refer to it.
    database_->exec("PRAGMA foreign_keys = ON");
    // Each connection counts data_version by itself, so after reconnecting assume that something has changed.
    data_version_ = may_create ? number_from(*database_, "PRAGMA data_version") : -1;
    last_seen_ = state_of(file_);
    reconnect_due_ = only_a_copy_.has_value();
}

void Database::reconnect() {
    // A file is empty just after a copy over it has begun. It must not be made into a new history.
    if (bytes_in_file(file_) == 0U) throw StoreError(Cause::damaged, file_, "the file is empty");
    connect(false);
}

void Database::follow_name() {
    int moved = 0;
    sqlite3_file_control(database_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (std::error_code unknown; moved != 0 && fs::exists(file_, unknown)) reconnect();
}

void Database::notice_other_writes() {
    const std::optional<FileState> state = state_of(file_);
    if (state == last_seen_) return;
    // SQLite goes by a count of commits, which a file that was copied over this one may happen to share.
    sqlite3_db_release_memory(database_->getHandle());
    last_seen_ = state;
    data_version_ = -1;
    version_check_due_ = true;
}

void Database::follow_version() {
    if (!version_check_due_) return;
    const std::size_t version = version_of(*database_);
    version_check_due_ = false;
    if (only_a_copy_ || (version > 0 && version < migrations_.size())) reconnect();
}

void Database::check_file() {
    const SQLite::Transaction one_view(*database_);
    const auto id = number_from(*database_, "PRAGMA application_id");
    const auto version = number_from(*database_, "PRAGMA user_version");
    const std::uintmax_t bytes = bytes_in_file(file_).value_or(0);

    // A new file has no schema. SQLite also treats a file of one byte as empty, which it is not. The schema
    // is read last, because this SQLite may be unable to parse that of a newer file.
    if (id == 0 && version == 0 && bytes != 1 &&
        number_from(*database_, "SELECT count(*) FROM sqlite_schema") == 0) {
        return;
    }
    if (id != application_id) throw StoreError(Cause::not_ours, file_);
    if (version > count_of(migrations_)) throw StoreError(Cause::newer, file_);
    if (version < 1) throw StoreError(Cause::damaged, file_, "no schema version");
    if (kind_ == Kind::own && bytes <= checked_at_open_bytes) {
        // With the usual cache, the check would leave the whole file in memory.
        const auto cache_size = number_from(*database_, "PRAGMA cache_size");
        database_->exec("PRAGMA cache_size = 16");
        const std::string answer = database_->execAndGet("PRAGMA quick_check(1)").getString();
        database_->exec("PRAGMA cache_size = " + std::to_string(cache_size));
        if (answer != "ok") throw StoreError(Cause::damaged, file_, answer.substr(answer.rfind('\n') + 1));
    }
}

void Database::migrate_or_read_a_copy() {
    only_a_copy_.reset();
    try {
        return translating_errors([this] { migrate(); });
    } catch (const StoreError& error) {
        constexpr std::array cannot_write{Cause::read_only, Cause::cannot_open, Cause::disk_full,
                                          Cause::disk_failed};
        if (std::ranges::count(cannot_write, error.cause()) == 0 || version_of(*database_) == 0) throw;
        only_a_copy_ = error;
    } catch (const FileError& no_backup) {
        only_a_copy_ = StoreError(Cause::cannot_open, file_, no_backup.what());
    }
    auto copy = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    copy_pages(*database_, *copy);
    database_ = std::move(copy);
    apply_migrations();
}

void Database::migrate() {
    const auto version = [this] { return version_of(*database_); };
    if (version() == migrations_.size()) return;
    // Another file is being copied over the history. A new schema written now would replace that copy.
    if (version() == 0 && kind_ == Kind::second_connection)
        throw StoreError(Cause::damaged, file_, "the file is empty");
    // Only the first connection may change the schema, since it makes the backup.
    if (kind_ == Kind::second_connection || sqlite3_db_readonly(database_->getHandle(), "main") == 1)
        throw StoreError(Cause::read_only, file_);

    // No older backup is removed here: that needs their games checked, and so waits for the next backup.
    if (version() > 0 && kind_ == Kind::own) add_backup(file_, BackupReason::migration);
    apply_migrations();
}

void Database::apply_migrations() {
    // All steps happen or none does. The version is read again, in case another window got here first.
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    if (version_of(*database_) > migrations_.size()) throw StoreError(Cause::newer, file_);
    for (const char* step : migrations_.subspan(version_of(*database_))) database_->exec(step);
    if (SQLite::Statement(*database_, "PRAGMA foreign_key_check").executeStep()) {
        throw StoreError(Cause::damaged, file_, "rows that refer to nothing");
    }
    database_->exec("PRAGMA application_id = " + std::to_string(application_id));
    database_->exec("PRAGMA user_version = " + std::to_string(migrations_.size()));
    transaction.commit();
}

void Database::translating_errors(const std::function<void()>& work) {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        // A connection that opened read-only stays so even after the file becomes writable.
        reconnect_due_ = true;
        throw StoreError(cause_of(error), file_, error.what());
    }
}

void Database::in_transaction(bool writes, const Work& work) {
    if (in_transaction_) return work(*database_);
    translating_errors([&] {
        follow_name();
        if (writes && reconnect_due_) reconnect();
        notice_other_writes();
        follow_version();
        if (writes && only_a_copy_) throw StoreError(*only_a_copy_);
        // Modification times are coarse, and a write that built on another file's pages would ruin this one.
        if (writes) sqlite3_db_release_memory(database_->getHandle());
        // A deferred transaction that reads and then writes would get BUSY at once, whatever the timeout.
        SQLite::Transaction transaction(*database_, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                           : SQLite::TransactionBehavior::DEFERRED);
        const FlagGuard inside(in_transaction_);
        // A newer program may have migrated the file since it was opened.
        if (writes && number_from(*database_, "PRAGMA user_version") > count_of(migrations_))
            throw StoreError(Cause::newer, file_);
        work(*database_);
        if (!writes) return;
        transaction.commit();
        last_seen_ = state_of(file_);
    });
}

void Database::read(const Work& work) {
    in_transaction(false, work);
}

void Database::write(const Work& work) {
    in_transaction(true, work);
}

void Database::replace_with(Database& other) {
    if (only_a_copy_) throw StoreError(*only_a_copy_);
    translating_errors([&] { copy_pages(*other.database_, *database_); });
}

void Database::refuse_as_target(const fs::path& other) const {
    std::error_code no_such_file;
    const bool is_journal = fs::weakly_canonical(other, no_such_file) ==
                            with_suffix(fs::weakly_canonical(file_, no_such_file), "-journal");
    if (is_journal || fs::equivalent(other, file_, no_such_file))
        throw FileError(FileError::Cause::is_history, other);
}

bool Database::changed_elsewhere() {
    translating_errors([this] { follow_name(); });
    notice_other_writes();
    std::int64_t version = 0;
    // The window asks every second, and must not freeze while an import holds the file.
    const NoWaitGuard no_wait(*database_);
    translating_errors([&] { version = number_from(*database_, "PRAGMA data_version"); });
    const bool changed = version != data_version_;
    data_version_ = version;
    return changed;
}

}  // namespace ohhell
