#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

namespace ohhell::bench {

/// The least that a program with our SQLite settings can do to save an entry.
class BareHistory {
public:
    explicit BareHistory(const std::string& file)
        : database_(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE) {
        database_.exec(
            "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS rows "
            "(entry)");
    }

    void commit_one_row() {
        database_.exec("BEGIN IMMEDIATE; INSERT INTO rows VALUES ('Ann bids 2'); COMMIT");
    }

private:
    SQLite::Database database_;
};

}  // namespace ohhell::bench
