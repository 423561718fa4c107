#include "db/store/game_writes.hpp"
#include "db/system/process.hpp"
#include "tests/db/history_file.hpp"
#include "tests/system/command.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;

std::optional<int> first_bid(const SavedGame& saved, Participant who) {
    return saved.game().rounds.front().hand_of(who)->bid;
}

struct GameInPlay : OpenHistory {
    SavedGame saved = seat(history, {"Ann", "Ben", "Cy"});

    std::optional<Cause> ann_bids() {
        return failure_of([&] { save_bid(history, saved, ann, 1); });
    }
    void check_not_saved() {
        CHECK(first_bid(saved, ann) == std::nullopt);
        CHECK(load_game(history, saved.id).log == saved.log);
    }
    void check_saved_at_next_try() {
        CHECK(ann_bids() == std::nullopt);
        Database reopened(file);
        CHECK(first_bid(load_game(reopened, saved.id), ann) == 1);
        CHECK(ask("SELECT count(*) FROM entries") == Numbers{2});
    }
};

TEST_CASE_FIXTURE(GameInPlay, "an entry that the disk will not take is not shown, and can be tried again") {
    std::size_t room = 0;
    SUBCASE("no room for the journal") {
        room = 0;
    }
    SUBCASE("room for part of the journal") {
        room = 6'000;
    }
    SUBCASE("the write fails halfway through the history itself") {
        room = 24'000;
    }
    const auto cause = [&] {
        const FileSizeLimit full(room);
        return ann_bids();
    }();
    CHECK(cause == Cause::disk_failed);
    check_not_saved();
    check_saved_at_next_try();
}

TEST_CASE_FIXTURE(OpenHistory, "a game that does not fit on the disk leaves no part of itself") {
    // SQLite reports this limit exactly as it does a full disk.
    history.write([](SQLite::Database& database) { database.exec("PRAGMA max_page_count = 1"); });
    const Table longest(preset("traditional"), 5);
    int stored = 0;
    const auto cause = failure_of([&] {
        for (; stored < 100; ++stored) store(history, longest);
    });
    CHECK(cause == Cause::disk_full);
    CHECK(ask("SELECT count(*) FROM games") == Numbers{stored});
    CHECK(ask("SELECT count(*) FROM joins") == Numbers{5 * stored});
}

TEST_CASE_FIXTURE(GameInPlay, "a read-only folder refuses the entry until it can be written again" *
                                  NotOnWindows{no_read_only_folders}) {
    const ObeyPermissions as_a_user;
    fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::remove);
    CHECK(ann_bids() == Cause::read_only);
    check_not_saved();
    fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::add);
    check_saved_at_next_try();
}

TEST_CASE_FIXTURE(GameInPlay, "a read-only history can be read, and written as soon as it is allowed" *
                                  NotOnWindows{"Wine lets root write to a read-only file"}) {
    const ObeyPermissions as_a_user;
    fs::permissions(file, fs::perms::owner_read);
    Database read_only(file);
    SavedGame loaded = load_game(read_only, saved.id);
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK(failure_of([&] { save_bid(read_only, loaded, ann, 1); }) == Cause::read_only);
    }
    fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
    save_bid(read_only, loaded, ann, 1);
    CHECK(first_bid(load_game(history, saved.id), ann) == 1);
}

TEST_CASE_FIXTURE(GameInPlay, "a history that was moved away is neither written unseen nor made anew" *
                                  NotOnWindows{open_files_stay}) {
    fs::rename(file, folder / "moved.db");
    CHECK(ann_bids() == Cause::cannot_open);
    CHECK(ann_bids() == Cause::cannot_open);
    CHECK_FALSE(fs::exists(file));
    fs::rename(folder / "moved.db", file);
    check_saved_at_next_try();
}

TEST_CASE_FIXTURE(GameInPlay, "a history that another program holds is busy") {
    SQLite::Database other(file.string(), SQLite::OPEN_READWRITE);
    other.exec("BEGIN IMMEDIATE");
    CHECK(ann_bids() == Cause::busy);
    other.exec("ROLLBACK");
    check_not_saved();
    check_saved_at_next_try();
}

TEST_CASE_FIXTURE(GameInPlay, "a second window cannot save over the first") {
    Database second(file);
    SavedGame theirs = load_game(second, saved.id);
    save_bid(history, saved, ann, 1);
    CHECK(failure_of([&] { save_bid(second, theirs, ann, 0); }) == Cause::stale);

    theirs = load_game(second, saved.id);
    CHECK(first_bid(theirs, ann) == 1);
    save_bid(second, theirs, ben, 0);
    CHECK(failure_of([&] { append_entry(history, saved, Undo{}, evening); }) == Cause::stale);
    CHECK(load_game(history, saved.id).log == theirs.log);
}

TEST_CASE_FIXTURE(GameInPlay, "an entry and its undo still make the other window's game stale") {
    Database second(file);
    SavedGame theirs = load_game(second, saved.id);
    save_bid(second, theirs, ann, 0);
    append_entry(second, theirs, Undo{}, evening);
    CHECK(ann_bids() == Cause::stale);
}

TEST_CASE_FIXTURE(GameInPlay, "two windows play two games side by side, and each learns of the other") {
    Database second(file);
    CHECK_FALSE(history.changed_elsewhere());
    SavedGame theirs = seat(second, {"Dee", "Eli"});
    CHECK(history.changed_elsewhere());
    save_bid(history, saved, ann, 1);
    CHECK_FALSE(history.changed_elsewhere());
    save_bid(second, theirs, ann, 0);
    CHECK(first_bid(load_game(second, saved.id), ann) == 1);
    CHECK(first_bid(load_game(history, theirs.id), ann) == 0);
}

TEST_CASE_FIXTURE(HistoryFile, "a kill in the middle of a write loses nothing that was committed") {
    // This test runs itself in a second process, to be killed.
    if (const std::string doomed = environment_variable("OHHELL_KILLED_IN"); !doomed.empty()) {
        std::filesystem::remove(folder.path());
        Database history(path_from_utf8(doomed));
        store(history, sample_game());
        history.write([](SQLite::Database& database) {
            // With so small a cache, the half-made change reaches the file.
            database.exec("PRAGMA cache_size = 1; UPDATE entries SET entry = hex(zeroblob(50000))");
            kill_this_process();
        });
    }
    const Command second{{OHHELL_DB_TESTS, "--test-case=a kill in the middle*"},
                         {{"OHHELL_KILLED_IN", utf8_of(file)}}};
    REQUIRE(run_to_end(second).status == 137);
    REQUIRE(fs::file_size(file) > 1'000'000);

    Database history(file);
    CHECK(load_game(history, GameId{1}).log == sample_game().log());
}

TEST_CASE_FIXTURE(OpenHistory, "one damaged game hides no other") {
    store(history, sample_game());
    store(history, sample_game());
    const auto second_entry = [](const std::string& json) {
        return "UPDATE entries SET entry = '" + json + "' WHERE game = 1 AND number = 2";
    };
    const auto entered = [&](const std::string& fields) {
        return second_entry(R"([{"entered": {"call": "bid", )" + fields + "}}]");
    };
    const Strings damage{
        second_entry("not JSON"), second_entry(""), second_entry("[]"), second_entry("7"),
        second_entry(R"("undo")"),
        // One byte away from a known fact, so it is damage and not something newer.
        second_entry(R"([{"entfred": {}}])"), second_entry(R"([{"entered": 1}])"),
        second_entry(std::string(100'000, '[') + std::string(100'000, ']')),
        entered(R"("round": 1, "who": 0)"), entered(R"("round": 0, "who": 0, "number": 0)"),
        entered(R"("round": 1, "who": 9, "number": 0)"), entered(R"("round": 1, "who": 256, "number": 0)"),
        entered(R"("round": 1, "who": 0, "number": 2)"), entered(R"("round": 1, "who": 0, "number": 0.5)"),
        "DELETE FROM entries WHERE game = 1 AND number = 5", "DELETE FROM entries WHERE game = 1",
        "UPDATE joins SET entry = 99 WHERE game = 1", "UPDATE games SET rules_toml = '[' WHERE id = 1",
        "UPDATE games SET rules_toml = 'scoring.made = \"1/bod\"' WHERE id = 1"};
    for (const std::string& statement : damage) {
        INFO(statement.substr(0, 120));
        const HistoryFile copy;
        fs::copy_file(file, copy.file);
        copy.sql(statement);
        Database damaged(copy.file);
        CHECK(failure_of([&] { static_cast<void>(load_game(damaged, GameId{1})); }) == Cause::damaged_game);
        CHECK(load_game(damaged, GameId{2}).log == sample_game().log());
        CHECK(ids_of(list_games(damaged)) == Numbers{2, 1});
        CHECK(seat(damaged, {"Ann", "Ben"}).id == GameId{3});
    }
}

TEST_CASE_FIXTURE(OpenHistory, "one damaged name hides no game and no other player") {
    store(history, sample_game());
    sql("UPDATE players SET name = '' WHERE name = 'Ben'");
    CHECK(totals_of(list_games(history).at(0)) == Numbers{31, 12, 21});
    CHECK(load_game(history, GameId{1}).game().name_of(ben) == "Ben");
    CHECK(known_players(history).size() == 2);
    CHECK(seat(history, {"Ann", "Ben"}).game().name_of(ben) == "Ben");
}

TEST_CASE_FIXTURE(OpenHistory, "a start that no calendar has is unknown") {
    store(history, sample_game());
    sql("UPDATE games SET started_at = 9000000000000000000");
    CHECK_FALSE(list_games(history).at(0).started);
    CHECK_FALSE(load_game(history, GameId{1}).started);
}

}  // namespace
}  // namespace ohhell::test
