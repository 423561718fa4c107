#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "db/store/schema.hpp"
#include "db/store/store_error.hpp"

namespace SQLite {
class Database;
}

namespace ohhell {

/// The open history file. Every member may throw StoreError.
class History {
public:
    using Work = std::function<void(SQLite::Database&)>;

    /// Makes the file on first use and brings an older one up to date. A file that is damaged, newer or
    /// not ours is left as it is.
    explicit History(std::filesystem::path file, Migrations migrations = schema_migrations());
    ~History();
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// Runs `work` on one unchanging view of the file.
    void read(const Work& work);
    /// Runs `work` in one transaction, which is on the disk when this returns.
    void write(const Work& work);

    /// Throws FileError if writing that file would destroy the history.
    void refuse_as_target(const std::filesystem::path& other) const;

    /// Whether another window or command has written since this was last asked.
    [[nodiscard]] bool changed_elsewhere();

private:
    void connect(bool may_create);
    void check_file();
    void migrate();
    void guarded(const std::function<void()>& work);

    std::filesystem::path file_;
    Migrations migrations_;
    std::unique_ptr<SQLite::Database> database_;
    std::int64_t data_version_ = 0;
    bool reconnect_due_ = false;
};

}  // namespace ohhell
