#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "db/store/schema.hpp"
#include "db/store/store_error.hpp"
#include "db/system/disk.hpp"

namespace SQLite {
class Database;

class Statement;
}  // namespace SQLite

namespace ohhell {

/// The open history file. Every member may throw StoreError.
class Database {
public:
    using Work = std::function<void(SQLite::Database&)>;

    enum class Kind : std::uint8_t {
        /// The family's history itself.
        own,
        /// A copy that will be thrown away or renamed, and so needs no backup before a migration.
        scratch,
        /// The file has been opened and checked already, or was checked when it was made.
        second_connection,
        /// An empty history in memory, for reading where there is none. The file is only named in errors.
        stand_in,
    };

    /// Makes the file on first use, and backs up an older one and brings it up to date. A file that is
    /// damaged, newer or not ours is left as it is. An older one that cannot be written can still be read.
    explicit Database(std::filesystem::path file, Migrations migrations = schema_migrations(),
                      Kind kind = Kind::own);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// For use on another thread, because threads may not share a connection.
    /// The file is not checked again.
    [[nodiscard]] std::unique_ptr<Database> second_connection() const;

    /// Statements are cached, because preparing one takes longer than running most of them. Use it through
    /// Query.
    [[nodiscard]] SQLite::Statement& prepared(std::string_view sql);

    // These may be nested. The inner call then joins the transaction of the outer one.

    /// Runs `work` on one unchanging view of the file.
    void read(const Work& work);
    /// Runs `work` in one transaction, which is on the disk when this returns.
    void write(const Work& work);

    /// Like read() and write(), for work that needs only Query. They return what the work returns.
    template <class Act>
    auto reading(const Act& act) {
        return with_result(false, act);
    }
    template <class Act>
    auto writing(const Act& act) {
        return with_result(true, act);
    }

    /// Replaces all the contents in one transaction, so another window sees either the old or the new.
    void replace_with(Database& other);

    /// Throws FileError if writing that file would destroy the history.
    void refuse_as_target(const std::filesystem::path& other) const;

    /// Whether another window or command has written, or another file has been moved or copied over the
    /// history, since this was last asked.
    [[nodiscard]] bool changed_elsewhere();

private:
    void connect(bool may_create);
    void reconnect();
    void in_transaction(bool writes, const Work& work);
    template <class Act>
    auto with_result(bool writes, const Act& act) {
        if constexpr (std::is_void_v<decltype(act())>) {
            in_transaction(writes, [&](SQLite::Database& /*database*/) { act(); });
        } else {
            std::optional<decltype(act())> result;
            in_transaction(writes, [&](SQLite::Database& /*database*/) { result.emplace(act()); });
            return std::move(result).value();
        }
    }

    /// Connects again if another file has been moved to the history's name.
    void follow_name();
    /// Drops the pages in memory if the file has been written by anybody else.
    void notice_other_writes();
    /// After another write, connects again if this is reading a copy, or if an older history has been copied
    /// over the file.
    void follow_version();
    void check_file();
    void migrate();
    /// If an older file cannot be written just now, this connects to a copy in memory, and migrates that.
    void migrate_or_read_a_copy();
    void apply_migrations();
    /// Turns an SQLite::Exception into a StoreError.
    void translating_errors(const std::function<void()>& work);

    std::filesystem::path file_;
    Migrations migrations_;
    Kind kind_;
    std::unique_ptr<SQLite::Database> database_;
    std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> statements_;
    bool in_transaction_ = false;

    std::int64_t data_version_ = 0;
    /// The file's modification time when this connection last wrote it or looked at it.
    std::optional<FileState> last_seen_;
    bool reconnect_due_ = false;
    bool version_check_due_ = false;
    /// Why the file could not be migrated, while a copy of it is being read. Every write throws this.
    std::optional<StoreError> only_a_copy_;
};

}  // namespace ohhell
