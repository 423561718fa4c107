#include "db/store/database_copy.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include "db/store/sqlite_errors.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

void copy_pages(SQLite::Database& from, SQLite::Database& to, const Progress& progress) {
    using namespace std::chrono_literals;
    constexpr int pages_a_step = 512;
    constexpr int most_waits = 5;
    // Each entry saved meanwhile starts the copy again. After so many, it is done in one go.
    constexpr int most_starts = 20;
    SQLite::Backup backup(to, from);
    int waits = 0;
    int starts = 0;
    for (int left = 0;;) {
        const int result = backup.executeStep(starts < most_starts ? pages_a_step : -1);
        if (result == SQLITE_DONE) return;
        waits = result == SQLITE_OK ? 0 : waits + 1;
        if (waits == most_waits) throw SQLite::Exception(sqlite3_errstr(result), result);
        if (waits > 0) std::this_thread::sleep_for(20ms);
        starts +=
            std::exchange(left, backup.getRemainingPageCount()) <= backup.getRemainingPageCount() ? 1 : 0;
        progress(static_cast<std::size_t>(backup.getTotalPageCount() - left),
                 static_cast<std::size_t>(backup.getTotalPageCount()));
    }
}

void copy_checked(const std::filesystem::path& history, const AtomicFile& output, const Progress& progress) {
    std::string verdict;
    try {
        SQLite::Database from(history.string(), SQLite::OPEN_READONLY, busy_timeout_ms);
        SQLite::Database to(std::filesystem::absolute(output.path()).string(), SQLite::OPEN_READWRITE);
        // A draft that is not finished is thrown away, so it needs no journal.
        to.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
        copy_pages(from, to, progress);
        verdict = to.execAndGet("PRAGMA quick_check(1)").getString();
    } catch (const SQLite::Exception& error) {
        const StoreError::Cause cause = cause_of(error);
        if (cause == StoreError::Cause::disk_full || cause == StoreError::Cause::disk_failed)
            output.fail(error.what());
        throw StoreError(cause, history, error.what());
    }
    if (verdict != "ok")
        throw StoreError(StoreError::Cause::damaged, history, verdict.substr(verdict.rfind('\n') + 1));
}

}  // namespace ohhell
