#include "db/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <sqlite3.h>
#include <utility>

#include "db/store/backup_files.hpp"
#include "db/store/database_copy.hpp"
#include "db/store/sqlite_errors.hpp"
#include "db/system/file_error.hpp"
#include "db/system/paths.hpp"
#include "model/numbers.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;
using Cause = StoreError::Cause;

/// Checking every page takes time in proportion to the file, so start-up can afford it only for some hundreds
/// of games. In a larger file, damage shows when the page is read, or when a backup is checked.
constexpr std::uintmax_t checked_at_open_bytes = std::uintmax_t{4} * 1024 * 1024;

std::int64_t number_from(SQLite::Database& database, const char* query) {
    return database.execAndGet(query).getInt64();
}

}  // namespace

// An absolute path is never one of SQLite's special names, such as ":memory:", which would save nothing.
Database::Database(fs::path file, Migrations migrations, Kind kind)
    : file_(std::move(file)), migrations_(migrations), kind_(kind) {
    std::error_code error;
    if (fs::path whole = fs::absolute(file_, error); !error) file_ = std::move(whole);
    if (!error) fs::create_directories(file_.parent_path(), error);
    if (error) throw StoreError(Cause::cannot_open, file_, error.message());
    // SQLite would take it for a new one, and the family would think their games gone.
    if (kind_ == Kind::own && fs::file_size(file_, error) == 0 && !list_backups(file_).empty())
        throw StoreError(Cause::damaged, file_, "the file is empty");
    guarded([this] { connect(kind_ == Kind::own); });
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
    statements_.clear();
    database_ = std::make_unique<SQLite::Database>(file_.string(), flags, busy_timeout_ms);
    // Closing a database folds its write-ahead log into it, which would change a file that we refuse.
    std::error_code no_log;
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      fs::exists(file_.string() + "-wal", no_log) ? 1 : 0, nullptr);
    check_file();
    // Not WAL, because people copy the one file. Not FULL, which can lose the last commit in a power cut.
    database_->exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
    migrate();
    // Only now: with cascades on, a migration that rebuilds a table would delete the rows that refer to it.
    database_->exec("PRAGMA foreign_keys = ON");
    // The count is a connection's own, so after a reconnection nothing is known to be unchanged.
    data_version_ = may_create ? number_from(*database_, "PRAGMA data_version") : -1;
    reconnect_due_ = false;
}

void Database::check_file() {
    const SQLite::Transaction one_view(*database_);
    const auto id = number_from(*database_, "PRAGMA application_id");
    const auto version = number_from(*database_, "PRAGMA user_version");
    std::error_code unknown_size;
    const auto bytes = fs::file_size(file_, unknown_size);

    // SQLite takes a file of one byte for an empty one. The schema is asked last, since a newer file's may
    // be one that this SQLite cannot parse.
    if (id == 0 && version == 0 && bytes != 1 &&
        number_from(*database_, "SELECT count(*) FROM sqlite_schema") == 0) {
        return;
    }
    if (id != application_id) throw StoreError(Cause::not_ours, file_);
    if (version > count_of(migrations_)) throw StoreError(Cause::newer, file_);
    if (version < 1) throw StoreError(Cause::damaged, file_, "no schema version");
    if (kind_ == Kind::own && bytes <= checked_at_open_bytes) {
        // Otherwise the whole file would stay in memory.
        const auto cache_size = number_from(*database_, "PRAGMA cache_size");
        database_->exec("PRAGMA cache_size = 16");
        const std::string verdict = database_->execAndGet("PRAGMA quick_check(1)").getString();
        database_->exec("PRAGMA cache_size = " + std::to_string(cache_size));
        if (verdict != "ok") throw StoreError(Cause::damaged, file_, verdict.substr(verdict.rfind('\n') + 1));
    }
}

void Database::migrate() {
    const auto version = [this] {
        return static_cast<std::size_t>(number_from(*database_, "PRAGMA user_version"));
    };
    if (version() == migrations_.size()) return;

    if (version() > 0 && kind_ == Kind::own) {
        add_backup(file_, BackupReason::migration);
        remove_outdated_backups(backup_folder(file_));
    }
    // All steps or none; and the version is read again, since another window may have got here first.
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    if (version() > migrations_.size()) throw StoreError(Cause::newer, file_);
    for (const char* step : migrations_.subspan(version())) database_->exec(step);
    if (SQLite::Statement(*database_, "PRAGMA foreign_key_check").executeStep()) {
        throw StoreError(Cause::damaged, file_, "rows that refer to nothing");
    }
    database_->exec("PRAGMA application_id = " + std::to_string(application_id));
    database_->exec("PRAGMA user_version = " + std::to_string(migrations_.size()));
    transaction.commit();
}

void Database::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        // A connection that opened read-only stays so even when the file no longer is.
        reconnect_due_ = true;
        throw StoreError(cause_of(error), file_, error.what());
    }
}

void Database::in_transaction(bool writes, const Work& work) {
    if (in_transaction_) return work(*database_);
    guarded([&] {
        if (writes && reconnect_due_) connect(false);
        // A write that reads first would get BUSY at once, whatever the timeout.
        SQLite::Transaction transaction(*database_, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                           : SQLite::TransactionBehavior::DEFERRED);
        const auto leave = [](bool* inside) { *inside = false; };
        const std::unique_ptr<bool, decltype(leave)> inside(&(in_transaction_ = true));
        // A newer program may have migrated the file since it was opened.
        if (writes && number_from(*database_, "PRAGMA user_version") > count_of(migrations_))
            throw StoreError(Cause::newer, file_);
        work(*database_);
        if (writes) transaction.commit();
    });
}

void Database::read(const Work& work) {
    in_transaction(false, work);
}

void Database::write(const Work& work) {
    in_transaction(true, work);
}

void Database::replace_with(Database& other) {
    guarded([&] { copy_pages(*other.database_, *database_); });
}

void Database::refuse_as_target(const fs::path& other) const {
    std::error_code no_such_file;
    const bool is_journal = fs::weakly_canonical(other, no_such_file) ==
                            fs::weakly_canonical(file_, no_such_file).string() + "-journal";
    if (is_journal || fs::equivalent(other, file_, no_such_file))
        throw FileError(FileError::Cause::is_history, other);
}

bool Database::changed_elsewhere() {
    std::int64_t version = 0;
    // It is asked every second, and must not hold the window up while an import has the file.
    const auto wait_again = [](SQLite::Database* database) {
        sqlite3_busy_timeout(database->getHandle(), busy_timeout_ms);
    };
    const std::unique_ptr<SQLite::Database, decltype(wait_again)> impatient(database_.get());
    database_->setBusyTimeout(0);
    guarded([&] { version = number_from(*database_, "PRAGMA data_version"); });
    return std::exchange(data_version_, version) != version;
}

}  // namespace ohhell
