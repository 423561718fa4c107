#include "app/session/export.hpp"
#include "app/session/import.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/system/atomic_file.hpp"
#include "tests/db/history_file.hpp"

namespace ohhell::test {
namespace {

int games_in(const std::filesystem::path& file) {
    Database history(file);
    return count_games(history);
}

std::string damaged(std::string bytes) {
    constexpr std::size_t page = 4096;
    return bytes.replace(2 * page, 6 * page, 6 * page, 'x');
}

}  // namespace

TEST_CASE_FIXTURE(OpenHistory, "a restore keeps what it replaces, and no open window writes over it") {
    SavedGame open = seat(history, {"Ann", "Ben"});
    back_up(history, folder / "copy.db");
    store(history, sample_game());
    const auto kept = restore(file, folder / "copy.db");
    CHECK(count_games(history) == 1);
    CHECK(games_in(must(kept)) == 2);
    CHECK(failure_of([&] { save_bid(history, open, ann, 0); }) == Cause::stale);
    CHECK(verify(history).sound());
}

TEST_CASE_FIXTURE(OpenHistory, "a copy that is not sound is not restored") {
    store(history, sample_game());
    const std::string before = bytes_in(file);
    CHECK(failure_of([&] { restore(file, folder.write("bad.db", damaged(before))); }) == Cause::damaged);
    CHECK(failure_of([&] { restore(file, folder.write("half.db", before.substr(0, before.size() / 2))); }) ==
          Cause::damaged);
    CHECK(failure_of([&] { restore(file, folder.write("empty.db", "")); }) == Cause::not_ours);
    CHECK(failure_of([&] { restore(file, folder.write("text.db", std::string(999, 'x'))); }) ==
          Cause::not_ours);
    CHECK_THROWS_AS(restore(file, folder / "missing.db"), FileError);
    CHECK_THROWS_AS(back_up(history, file), FileError);
    CHECK((bytes_in(file) == before));
}

TEST_CASE_FIXTURE(HistoryFile, "a damaged history gives way to the newest good backup, and is kept") {
    {
        Database history(file);
        store(history, sample_game());
        keep_backup(history, BackupReason::routine);
        store(history, sample_game());
        const Backup newer = keep_backup(history, BackupReason::routine);
        write_file(newer.file, damaged(bytes_in(newer.file)));
    }
    std::string broken;
    SUBCASE("overwritten") {
        broken = damaged(bytes_in(file));
    }
    SUBCASE("emptied") {
        broken.clear();
    }
    write_file(file, broken);
    CHECK(failure_of([&] { games_in(file); }) == Cause::damaged);
    const auto [backup, games] = must(newest_good_backup(file, {}));
    CHECK(games == 1);
    CHECK((bytes_in(must(restore(file, backup.file))) == broken));
    CHECK(games_in(file) == 1);
}

TEST_CASE_FIXTURE(OpenHistory, "routine backups follow changes, and a second folder catches up") {
    store(history, sample_game());
    const auto stick = folder / "stick";
    back_up_if_changed(history, stick);
    CHECK_FALSE(exists(stick));
    create_directory(stick);
    back_up_if_changed(history, stick);
    CHECK(list_backups(file).size() == 1);
    CHECK(list_backups(file, stick).size() == 2);

    store(history, sample_game());
    last_write_time(file, last_write_time(file) + std::chrono::seconds(1));
    back_up_if_changed(history, stick);
    CHECK(games_in(list_backups(file, stick).at(1).file) == 2);
}

TEST_CASE_FIXTURE(OpenHistory,
                  "restoring a small backup again and again leaves a copy of the whole history") {
    store(history, sample_game());
    back_up(history, folder / "small.db");
    for (int i = 0; i < 20; ++i) store(history, sample_game());
    for (int i = 0; i < 8; ++i) restore(file, folder / "small.db");
    CHECK(list_backups(file).size() == 6);
    CHECK(ohhell::games_in(list_backups(file).back()) == 21);
}

TEST_CASE_FIXTURE(OpenHistory, "a sheet is still known after a rename and a move by JSON") {
    const ImportPlan sheet{{{folder.write("sheet.csv", sample_sheet)}}};
    import_games(history, sheet);
    KnownPlayer first = known_players(history).at(0);
    first.name = named({"Somebody"})[0];
    REQUIRE(change_player(history, first));
    export_games(history, folder / "all.json", ExportFormat::json);
    Database other(folder / "other.db");
    CHECK(import_games(other, {{{folder / "all.json"}}}).added() == 1);
    CHECK(import_games(other, sheet).added() == 0);
}

TEST_CASE_FIXTURE(OpenHistory, "imports that add nothing push out no backup") {
    store(history, sample_game());
    const auto sheet = folder.write("sheet.csv", sample_sheet);
    for (int i = 0; i < 7; ++i) {
        import_games(history, {{{sheet}}});
        import_games(history, {{{folder.write("other.csv", "no,sheet\n")}}});
    }
    REQUIRE(list_backups(file).size() == 1);
    CHECK(games_in(list_backups(file)[0].file) == 1);
}

TEST_CASE_FIXTURE(OpenHistory, "a backup comes before an import and before a migration") {
    store(history, sample_game());
    import_games(history, {{{folder.write("sheet.csv", sample_sheet)}}});
    CHECK(list_backups(file).at(0).reason == BackupReason::import);
    CHECK(games_in(list_backups(file).at(0).file) == 1);

    std::vector<const char*> steps(schema_migrations().begin(), schema_migrations().end());
    steps.push_back("CREATE TABLE later (anything)");
    const Database migrated(file, steps);
    CHECK(list_backups(file).at(0).reason == BackupReason::migration);
    CHECK(games_in(list_backups(file).at(0).file) == 2);
}

TEST_CASE("the rotation thins out with age") {
    const WithVariable zone("TZ", "UTC0");
    std::vector<Backup> backups;
    // Two a day for 500 days up to 1 March.
    for (int i = 0; i < 1000; ++i)
        backups.push_back({"", Instant{static_cast<std::int64_t>(days_later(-i / 2)) - i % 2}});
    backups.push_back({"", days_later(-900), BackupReason::import});
    // The last 5, of three days; one for each of 4 more days; one for each of 10 months before February; the
    // import's.
    CHECK(backups.size() - outdated(backups).size() == 5 + 4 + 10 + 1);
}

TEST_CASE_FIXTURE(OpenHistory, "verify finds a damaged log, and results that are not the log's") {
    for (int i = 0; i < 4; ++i) store(history, sample_game());
    CHECK(verify(history).sound());
    sql("UPDATE game_results SET total = 99 WHERE game = 1; DELETE FROM entries WHERE game = 2 AND number = "
        "4;"
        "UPDATE round_results SET bid = 3 WHERE game = 4 AND round = 3");
    Numbers bad;
    for (const auto& game : verify(history).bad_games) bad.push_back(static_cast<int>(game.id));
    CHECK(bad == Numbers{1, 2, 4});
    sql("DELETE FROM players WHERE id = 1");
    CHECK(verify(history).file_problems.size() == 1);
}

}  // namespace ohhell::test
