#include "db/store/database_copy.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <thread>
#include <utility>

#include "db/store/sqlite_errors.hpp"
#include "db/system/disk.hpp"
#include "db/system/paths.hpp"

namespace ohhell {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Returns when nothing has been saved for a second, or at the deadline. `meanwhile` may throw to stop it.
void wait_for_pause(SQLite::Database& database, Clock::time_point deadline,
                    const std::function<void()>& meanwhile) {
    const auto version_now = [&] { return database.execAndGet("PRAGMA data_version").getInt64(); };
    auto version = version_now();
    auto changed = Clock::now();
    while (Clock::now() < std::min(changed + 1s, deadline)) {
        std::this_thread::sleep_for(50ms);
        meanwhile();
        const auto before = std::exchange(version, version_now());
        if (version != before) changed = Clock::now();
    }
}

}  // namespace

void copy_pages(SQLite::Database& from, SQLite::Database& to, const Progress& progress) {
    constexpr int pages_per_step = 512;
    constexpr int all_pages = -1;
    constexpr int most_waits = 5;
    // Every entry that is saved meanwhile makes SQLite start again, so the copy then waits for a pause. If
    // none comes that is long enough, it copies in one step, during which nothing can be saved.
    const auto deadline = Clock::now() + 60s;
    SQLite::Backup backup(to, from);
    const auto tell = [&] {
        const int pages = backup.getTotalPageCount();
        progress(static_cast<std::size_t>(pages - backup.getRemainingPageCount()),
                 static_cast<std::size_t>(pages));
    };
    int waits = 0;
    int pages_left = std::numeric_limits<int>::max();
    bool in_one_step = false;
    while (true) {
        const int result = backup.executeStep(in_one_step ? all_pages : pages_per_step);
        if (result == SQLITE_DONE) return;
        waits = result == SQLITE_OK ? 0 : waits + 1;
        if (waits == most_waits) throw SQLite::Exception(sqlite3_errstr(result), result);
        if (waits > 0) {
            std::this_thread::sleep_for(20ms);
        } else if (const int before = std::exchange(pages_left, backup.getRemainingPageCount());
                   pages_left >= before) {
            wait_for_pause(from, deadline, tell);
            in_one_step = Clock::now() >= deadline;
            pages_left = std::numeric_limits<int>::max();
        }
        tell();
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
