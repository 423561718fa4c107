#include "app/session/export.hpp"
#include "app/session/import.hpp"
#include "db/store/backup/backups.hpp"
#include "db/store/backup/restore.hpp"
#include "db/store/backup/verify.hpp"
#include "db/system/file_error.hpp"
#include "tests/db/history_file.hpp"

namespace ohhell::test {
namespace {

/// A game, and a good export of it.
struct ExportedGame : OpenHistory {
    std::filesystem::path good = folder / "good.json";

    ExportedGame() {
        store(history, sample_game());
        export_games(history, good, ExportFormat::json);
    }

    void garble_a_word() const {
        sql("UPDATE entries SET entry = replace(entry, 'entered', 'xxxxxxx') WHERE number = 2");
    }
};

TEST_CASE_FIXTURE(ExportedGame,
                  "damage that leaves a log readable is not exported, and a good copy mends it") {
    SUBCASE("a number in the log") {
        // Ann's first bid becomes the other one that a hand of one card allows.
        sql("UPDATE entries SET entry = json_set(entry, '$[0].entered.number', 1 - (entry ->> "
            "'$[0].entered.number')) "
            "WHERE number = 2");
    }
    SUBCASE("a stored total") {
        sql("UPDATE game_results SET total = 99");
    }
    SUBCASE("a word, so that it looks like a newer release's") {
        garble_a_word();
    }
    CHECK(export_games(history, folder / "out.csv", ExportFormat::csv).damaged == std::vector{GameId{1}});
    CHECK(for_each_game(history, {}, [](const SavedGame& /*saved*/) {}).games == 0);

    for (int imports = 0; imports < 2; ++imports) {
        import_games(history, {{{good}}});
        const std::vector<GameSummary> games = list_games(history);
        REQUIRE(games.size() == 1);
        CHECK(totals_of(games[0]) == Numbers{31, 12, 21});
        CHECK(load_game(history, games[0].id).log == sample_game().log());
        CHECK(count_games(history, {.bin = true}) <= 1);
        CHECK_FALSE(verify(history).lacks_a_game());
    }
}

TEST_CASE_FIXTURE(ExportedGame,
                  "a backup whose game will not open is not offered before one whose game will") {
    const Backup sound = keep_backup(history, BackupReason::routine);
    garble_a_word();
    CHECK(must(back_up_if_changed(history, {})).verdict.lacks_a_game());
    CHECK(must(newest_good_backup(file, {})).first.file == sound.file);
}

TEST_CASE_FIXTURE(ExportedGame, "a backup gives way to entries, and still copies a few pages at a time") {
    sql("CREATE TABLE ballast AS SELECT zeroblob(20000000)");
    constexpr int entries = 25;
    int saved = 0;
    double last_told = 0;
    const HistoryFile copy;
    back_up(history, copy.file, Progress([&](double done) {
                if (saved < entries) sql("UPDATE games SET note = " + std::to_string(++saved));
                last_told = done;
            }));
    CHECK(copy.ask("SELECT note FROM games") == Numbers{entries});
    CHECK(last_told > 0.8);
}

TEST_CASE_FIXTURE(ExportedGame, "with no room to check a backup, that is said, and not that there is none") {
    keep_backup(history, BackupReason::routine);
    const FileSizeLimit full(0);
    CHECK_THROWS_AS(static_cast<void>(newest_good_backup(file, {})), FileError);
}

TEST_CASE_FIXTURE(ExportedGame,
                  "a backup in the second folder is found when those beside the history are gone") {
    const TempFolder stick;
    back_up_if_changed(history, stick.path());
    remove_all(backup_folder(file));
    CHECK(must(newest_good_backup(file, stick.path())).first.file.parent_path() ==
          backup_folder(file, stick.path()));
}

}  // namespace
}  // namespace ohhell::test
