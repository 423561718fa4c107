#include "db/store/database_copy.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include "db/store/sqlite_errors.hpp"
#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

void copy_pages(SQLite::Database& from, SQLite::Database& to, const Progress& progress) {
    using namespace std::chrono_literals;
    constexpr int pages_per_step = 512;
    constexpr int all_pages = -1;
    constexpr int most_waits = 5;
    // Every entry that is saved meanwhile makes SQLite start again. After this many starts, copy in one step.
    constexpr int most_starts = 20;
    SQLite::Backup backup(to, from);
    int waits = 0;
    int starts = 0;
    int pages_left = 0;
    while (true) {
        const int result = backup.executeStep(starts < most_starts ? pages_per_step : all_pages);
        if (result == SQLITE_DONE) return;
        waits = result == SQLITE_OK ? 0 : waits + 1;
        if (waits == most_waits) throw SQLite::Exception(sqlite3_errstr(result), result);
        if (waits > 0) std::this_thread::sleep_for(20ms);

        if (backup.getRemainingPageCount() >= pages_left) ++starts;
        pages_left = backup.getRemainingPageCount();
        const int pages = backup.getTotalPageCount();
        progress(static_cast<std::size_t>(pages - pages_left), static_cast<std::size_t>(pages));
    }
}

void copy_checked(const std::filesystem::path& history, const AtomicFile& output, const Progress& progress) {
    std::string answer;
    try {
        SQLite::Database from(utf8_of(history), SQLite::OPEN_READONLY, busy_timeout_ms);
        SQLite::Database to(utf8_of(absolute_path(output.path())), SQLite::OPEN_READWRITE);
        // An unfinished copy is thrown away, so it needs no journal.
        to.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
        const auto flush_and_tell = [&](double done) {
            output.flush();
            progress(done);
        };
        copy_pages(from, to, Progress(flush_and_tell));
        answer = to.execAndGet("PRAGMA quick_check(1)").getString();
    } catch (const SQLite::Exception& error) {
        const StoreError::Cause cause = cause_of(error);
        if (cause == StoreError::Cause::disk_full || cause == StoreError::Cause::disk_failed)
            output.fail(error.what());
        throw StoreError(cause, history, error.what());
    }
    if (answer != "ok")
        throw StoreError(StoreError::Cause::damaged, history, answer.substr(answer.rfind('\n') + 1));
}

}  // namespace ohhell
