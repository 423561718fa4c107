#include <chrono>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <thread>

#include "db/store/backup/backups.hpp"
#include "db/store/game_list.hpp"
#include "db/store/statistics.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

using namespace std::chrono_literals;

/// Work that ends only by being cancelled.
int endless_work(const Progress& progress) {
    while (true) {
        progress(1, 2);
        std::this_thread::yield();
    }
}

int failing_work(const Progress& /*progress*/) {
    throw StoreError(Cause::busy, "history.db");
}

struct JobOwner : Sitting {
    std::optional<BackgroundJob> job{std::in_place, loop};
    Numbers results;
    std::function<void(int)> keep = [this](int result) { results.push_back(result); };
};

TEST_CASE_FIXTURE(JobOwner, "a job works on another thread, and its result comes through the loop") {
    static_cast<void>(start());
    std::thread::id worker;
    job->start(with_own_connection(session.history(),
                                   [&](Database& history, const Progress&) {
                                       worker = std::this_thread::get_id();
                                       return count_games(history);
                                   }),
               keep);
    CHECK(job->is_running());
    loop.run_one();
    CHECK(results == Numbers{1});
    CHECK(worker != std::this_thread::get_id());
    CHECK_FALSE(job->is_running());
}

TEST_CASE_FIXTURE(JobOwner, "a job's error goes to its owner, or else is reported") {
    std::optional<Cause> cause;
    job->start(failing_work, keep, [&](const std::exception_ptr& error) {
        cause = failure_of([&] { std::rethrow_exception(error); });
    });
    loop.run_one();
    CHECK(cause == Cause::busy);
    CHECK(loop.reported.empty());

    job->start(failing_work, keep);
    loop.run_one();
    CHECK(loop.reported.size() == 1);
    CHECK(results.empty());
}

TEST_CASE_FIXTURE(JobOwner, "nothing reaches an owner that is gone") {
    SUBCASE("a result") {
        job->start([](const Progress&) { return 1; }, keep);
    }
    SUBCASE("an error") {
        job->start(failing_work, keep);
    }
    SUBCASE("work that is still going on") {
        job->start(endless_work, keep);
    }
    job.reset();
    loop.run_one();
    CHECK(results.empty());
    CHECK(loop.reported.empty());
}

TEST_CASE_FIXTURE(JobOwner, "cancelled work delivers nothing, unless it was past stopping") {
    job->start(endless_work, keep);
    CHECK_FALSE(job->finish_within(1ms));
    job->cancel();
    job->finish();
    CHECK(results.empty());

    job->start([](const Progress&) { return 7; }, keep);
    job->cancel();
    job->finish();
    loop.run_one();
    loop.run_one();
    CHECK(results == Numbers{7});
    CHECK(loop.reported.empty());
}

TEST_CASE_FIXTURE(JobOwner, "of several requests only the last is delivered") {
    job->start(endless_work, keep);
    job->start([](const Progress&) { return 2; }, keep);
    job->start([](const Progress&) { return 3; }, keep);
    while (job->is_running()) loop.run_one();
    CHECK(results == Numbers{3});
}

TEST_CASE_FIXTURE(JobOwner, "reading the results of all games can be cancelled") {
    static_cast<void>(open(sample_game()));
    const Progress cancel([](double) { throw Cancelled{}; });
    CHECK_THROWS_AS(static_cast<void>(load_results(session.history(), {}, cancel)), Cancelled);
}

struct BackingUp : Sitting {
    /// Whether a backup was tried.
    bool after(std::chrono::seconds time) {
        session.time_passed(time);
        const bool tried = session.backups().is_backing_up();
        while (session.backups().is_backing_up()) loop.run_one();
        return tried;
    }
};

TEST_CASE_FIXTURE(BackingUp, "backups come just after the start and a game's end, and otherwise hourly") {
    const auto live = start();
    CHECK_FALSE(after(2s));
    CHECK(after(1s));
    CHECK(list_backups(file).size() == 1);

    REQUIRE(live->play(first_round_bid(ann, 1)));
    CHECK_FALSE(after(59min));
    CHECK(after(1min));

    REQUIRE(live->play(EndGame{}));
    CHECK_FALSE(after(2s));
    CHECK(after(1s));
}

TEST_CASE_FIXTURE(BackingUp, "a backup that is due waits until the scorer pauses") {
    const auto live = start();
    for (const Participant who : {ann, ben}) {
        CHECK_FALSE(after(2s));
        REQUIRE(live->play(first_round_bid(who, 1)));
    }
    CHECK_FALSE(after(2s));
    CHECK(after(1s));
}

TEST_CASE_FIXTURE(BackingUp, "an import is backed up a moment later") {
    static_cast<void>(start());
    CHECK(after(3s));
    CHECK_FALSE(after(3s));
    session.games_were_imported();
    CHECK(after(3s));
}

TEST_CASE_FIXTURE(BackingUp, "backups also go to the second folder of the settings") {
    const TempFolder stick;
    const WithVariable on_linux("XDG_CONFIG_HOME", utf8_of(stick.path()).c_str());
    const WithVariable under_wine("APPDATA", utf8_of(stick.path()).c_str());
    session.change_settings({.second_backup_folder = stick.path()});
    static_cast<void>(start());
    CHECK(after(3s));
    CHECK(backups_in(backup_folder(file, stick.path())).size() == 1);
    CHECK(load_settings().second_backup_folder == stick.path());
}

TEST_CASE_FIXTURE(BackingUp, "an empty history is not backed up") {
    CHECK(after(3s));
    CHECK(list_backups(file).empty());
}

TEST_CASE_FIXTURE(BackingUp, "a backup that fails says so, and is tried again in five minutes") {
    static_cast<void>(start());
    std::vector<bool> failed;
    const Subscription subscription = session.backups().subscribe(
        [&](const std::exception_ptr& error) { failed.push_back(error != nullptr); });
    std::filesystem::create_directories(backup_folder(file).parent_path());
    const auto in_the_way = folder.write(backup_folder(file), "a file where the folder should be");
    CHECK(after(3s));
    std::filesystem::remove(in_the_way);
    CHECK_FALSE(after(4min));
    CHECK(after(1min));
    CHECK(failed == std::vector{true, false});
    CHECK(list_backups(file).size() == 1);
}

}  // namespace
}  // namespace ohhell::test
