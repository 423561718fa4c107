#include <algorithm>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/session/export.hpp"
#include "app/session/import.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/transfer.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/clock.hpp"
#include "model/game/referee.hpp"
#include "tests/db/history_file.hpp"

namespace ohhell::test {
namespace {

struct BackedUp : OpenHistory {
    BackedUp() {
        store(history, sample_game());
        create_directory(stick);
    }

    /// Something is entered, and then the routine backup falls due.
    std::optional<DamageFound> sitting() {
        seat(history, {"Dee", "Eli"});
        // Modification times are too coarse for sittings that follow each other as fast as these.
        last_write_time(file, last_write_time(file) + std::chrono::seconds(++sittings));
        return back_up_if_changed(history, stick);
    }

    void damage_first_game() const {
        sql("UPDATE entries SET entry = 'xxxxxxxxxx' WHERE game = 1 AND number = 3");
    }

    /// Gives a backup the name that it would have had if the clock had shown this many days from now.
    static void redate(const Backup& backup, std::int64_t days) {
        const Instant made{static_cast<std::int64_t>(now()) + days * 24 * 60 * 60};
        rename(backup.file, backup.file.parent_path() / (time_for_file_name(made) + "-routine.db"));
    }

    /// How many games each sound backup in the folder has.
    static Numbers sound_backups_in(const std::filesystem::path& place) {
        Numbers games;
        for (const Backup& backup : backups_in(place)) {
            Database copy(backup.file);
            if (verify(copy).sound()) games.push_back(count_games(copy));
        }
        return games;
    }

    std::filesystem::path stick = folder / "stick";
    std::filesystem::path beside = backup_folder(file);
    int sittings = 0;
};

TEST_CASE_FIXTURE(BackedUp, "the last sound backup outlasts any number of damaged ones, in both folders") {
    CHECK_FALSE(sitting());
    CHECK_FALSE(sitting());
    SUBCASE("as this release leaves the folder") {}
    SUBCASE("as release 1.0.0 leaves it") {
        REQUIRE(remove(beside / ".last-sound"));
    }
    damage_first_game();
    for (int i = 0; i < 8; ++i) {
        const DamageFound found = must(sitting());
        CHECK(found.verdict.bad_games.at(0).id == GameId{1});
        CHECK(games_in(must(found.last_sound)) == 3);
    }
    CHECK(sound_backups_in(beside).at(0) == 3);
    CHECK(sound_backups_in(backup_folder(file, stick)).at(0) == 3);
    // The last five and the sound one, and one more if midnight has passed meanwhile.
    CHECK(backups_in(beside).size() <= 7);
    CHECK(must(newest_good_backup(file, stick)).second == 3);
}

TEST_CASE_FIXTURE(BackedUp, "if the last sound backup is itself damaged later, the one before it is kept") {
    sitting();
    sitting();
    SQLite::Database(backups_in(beside).at(0).file.string(), SQLite::OPEN_READWRITE)
        .exec("DELETE FROM entries WHERE game = 1 AND number = 2");
    damage_first_game();
    for (int i = 0; i < 7; ++i) sitting();
    CHECK(sound_backups_in(beside) == Numbers{2});
}

TEST_CASE_FIXTURE(BackedUp, "the last sound backup is kept whatever date the clock gave it") {
    sitting();
    for (const std::int64_t days : {3650, -9000}) {
        const HistoryFile other;
        copy_file(file, other.file);
        Database copy(other.file);
        redate(keep_backup(copy, BackupReason::routine), days);
        other.sql("DELETE FROM entries WHERE game = 1 AND number = 2");
        // Enough damaged ones, a month apart and on the same side of today, to fill every place.
        for (int month = 1; month <= 14; ++month) {
            seat(copy, {"Dee", "Eli"});
            redate(keep_backup(copy, BackupReason::routine), days + std::int64_t{31} * month);
        }
        keep_backup(copy, BackupReason::routine);
        CHECK(sound_backups_in(backup_folder(other.file)) == Numbers{2});
    }
}

TEST_CASE_FIXTURE(BackedUp, "the backups before imports do not push out the last sound one either") {
    keep_backup(history, BackupReason::import);
    damage_first_game();
    for (int i = 0; i < 7; ++i) {
        for (int games = 0; games < 3; ++games) store(history, sample_game());
        keep_backup(history, BackupReason::import);
    }
    CHECK(sound_backups_in(beside) == Numbers{1});
    CHECK(backups_in(beside).size() == 6);
}

TEST_CASE_FIXTURE(BackedUp, "one backup dated ten years ahead does not end the monthly ones") {
    redate(keep_backup(history, BackupReason::routine), 3650);
    for (int months_ago = 9; months_ago > 0; --months_ago) {
        sitting();
        const Backup newest = backups_in(beside).at(0);
        REQUIRE(seconds_between(now(), newest.made) < 3600);
        redate(newest, std::int64_t{-31} * months_ago);
    }
    sitting();
    CHECK(sound_backups_in(beside) == Numbers{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1});
}

TEST_CASE_FIXTURE(BackedUp, "an entry can be saved at every point of a backup and of its check") {
    SavedGame saved = seat(history, {"Ann", "Ben"});
    for (int i = 0; i < 3; ++i) store(history, sample_game());
    int entries = 0;
    // On this one thread, a lock that the backup held would make the entry fail as busy.
    const Progress enter([&](double /*done*/) { save_bid(history, saved, ann, ++entries % 2); });
    CHECK_FALSE(back_up_if_changed(*history.second_connection(), {}, enter));
    CHECK(entries >= 5);
}

TEST_CASE_FIXTURE(BackedUp, "a check that is cut short removes nothing, and is made up for") {
    damage_first_game();
    const Progress closing([](double /*done*/) { throw Cancelled{}; });
    CHECK_THROWS_AS(back_up_if_changed(history, {}, closing), Cancelled);
    CHECK(back_up_if_changed(history, {}));
    CHECK(backups_in(beside).size() == 1);
}

TEST_CASE_FIXTURE(BackedUp, "a copy with a damaged game is restored only if the user insists") {
    store(history, sample_game());
    const HistoryFile copy;
    copy_file(file, copy.file);
    copy.sql("UPDATE entries SET entry = 'xxxxxxxxxx' WHERE game = 2 AND number = 3");
    const std::string before = bytes_in(file);
    std::vector<Verdict::BadGame> named_games;
    try {
        restore(file, copy.file);
    } catch (const DamagedGamesError& error) {
        named_games = error.verdict().bad_games;
    }
    REQUIRE(named_games.size() == 1);
    CHECK(named_games[0].id == GameId{2});
    CHECK((bytes_in(file) == before));

    restore(file, copy.file, DamagedGames::accepted);
    CHECK(verify(history).bad_games.size() == 1);
}

TEST_CASE_FIXTURE(BackedUp, "damage that looks like a newer release is not taken for a sound backup") {
    CHECK_FALSE(sitting());
    sql("UPDATE entries SET entry = replace(entry, 'entered', 'xxxxxxx') WHERE game = 1 AND number = 3");
    for (int i = 0; i < 8; ++i) static_cast<void>(sitting());
    CHECK(sound_backups_in(beside) == Numbers{2});
    const HistoryFile other;
    CHECK_THROWS_AS(restore(other.file, file), DamagedGamesError);
}

TEST_CASE_FIXTURE(BackedUp, "a damaged game that is in the bin does not stop a restore") {
    damage_first_game();
    set_binned(history, GameId{1}, true);
    const HistoryFile other;
    restore(other.file, file);
    CHECK(other.ask("SELECT count(*) FROM games") == Numbers{1});
}

TEST_CASE_FIXTURE(BackedUp, "a damaged game is mended by importing it from a backup") {
    Database backup(keep_backup(history, BackupReason::routine).file);
    damage_first_game();
    export_games(backup, folder / "game.json", ExportFormat::json, GameId{1});
    CHECK(import_games(history, {{{folder / "game.json"}}}).updated() == 1);
    CHECK(verify(history).sound());
    CHECK(load_game(history, GameId{1}).log == sample_game().log());
}

TEST_CASE_FIXTURE(BackedUp, "a damaged game is not written over by a version that went another way") {
    Database backup(keep_backup(history, BackupReason::routine).file);
    const auto retype_last_tricks = [](Database& where, int tricks) {
        SavedGame saved = load_game(where, GameId{1});
        append_entry(where, saved, Undo{}, evening);
        const Round& last = saved.game().rounds.back();
        const Enter other{round_at(2), must(last.awaited(Phase::tricks)), Phase::tricks, tricks};
        append_entry(where, saved, must(referee(saved.game(), other)), evening);
    };
    retype_last_tricks(history, 0);
    retype_last_tricks(backup, 2);
    damage_first_game();
    const auto ours = remains_of_log(history, GameId{1});
    export_games(backup, folder / "game.json", ExportFormat::json, GameId{1});
    CHECK(import_games(history, {{{folder / "game.json"}}}).games.at(0).other_version.has_value());
    CHECK((remains_of_log(history, GameId{1}) == ours));
    CHECK(is_binned(history, GameId{1}));
    CHECK(load_game(history, GameId{2}).log == load_game(backup, GameId{1}).log);
}

TEST_CASE_FIXTURE(BackedUp, "a restore that is cancelled, at any point, changes nothing") {
    const Backup backup = keep_backup(history, BackupReason::routine);
    seat(history, {"Dee", "Eli"});
    const std::string before = bytes_in(file);
    int cancelled = 0;
    for (;; ++cancelled) {
        int points_passed = 0;
        const Progress cancel_there([&](double /*done*/) {
            if (points_passed++ == cancelled) throw Cancelled{};
        });
        try {
            static_cast<void>(restore(file, backup.file, DamagedGames::refused, cancel_there));
            break;
        } catch (const Cancelled&) {
            REQUIRE((bytes_in(file) == before));
        }
    }
    CHECK(cancelled > 0);
    CHECK(count_games(history) == 1);
}

TEST_CASE_FIXTURE(HistoryFile, "a large history opens unchecked, but its damage never becomes a backup") {
    constexpr std::size_t page = 4096;
    {
        Database history(file);
        store(history, sample_game());
        keep_backup(history, BackupReason::routine);
    }
    const auto entries_page =
        static_cast<std::size_t>(ask("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'").at(0));
    sql("CREATE TABLE ballast AS SELECT zeroblob(5000000)");
    const std::string broken = bytes_in(file).replace((entries_page - 1) * page, page, page, '\0');
    write_file(file, broken);

    std::optional<Database> history(file);
    CHECK(count_games(*history) == 1);
    CHECK(failure_of([&] { static_cast<void>(load_game(*history, GameId{1})); }) == Cause::damaged);
    CHECK(failure_of([&] { keep_backup(*history, BackupReason::routine); }) == Cause::damaged);
    REQUIRE(list_backups(file).size() == 1);

    // Windows does not let an open file be replaced.
    if (on_windows) history.reset();
    const std::filesystem::path kept = must(restore(file, list_backups(file)[0].file));
    CHECK(kept.filename().string().starts_with("history.db.damaged-"));
    CHECK((bytes_in(kept) == broken));
}

TEST_CASE("five backups are kept of each kind") {
    for (const BackupReason reason : {BackupReason::migration, BackupReason::import, BackupReason::restore}) {
        std::vector<Backup> backups;
        for (int age = 0; age < 7; ++age) backups.push_back({"", days_later(-age), reason});
        CHECK((outdated(backups) == std::vector{backups[5], backups[6]}));
    }
}

}  // namespace
}  // namespace ohhell::test
