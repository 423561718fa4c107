#include <sqlite3.h>

#include <array>

#include "db/system/disk.hpp"
#include "db/system/places.hpp"
#include "tests/db/history_file.hpp"
#include "tests/system/command.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;

std::string pragma(Database& history, const std::string& name) {
    std::string value;
    history.read(
        [&](SQLite::Database& database) { value = database.execAndGet("PRAGMA " + name).getString(); });
    return value;
}

std::map<fs::path, std::string> files_in(const TempFolder& folder) {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::directory_iterator(folder.path()))
        if (entry.is_regular_file()) files[entry.path()] = bytes_in(entry.path());
    return files;
}

void check_refused_untouched(const HistoryFile& place, Cause cause) {
    const auto before = files_in(place.folder);
    CHECK(failure_of([&] { const Database history(place.file); }) == cause);
    CHECK(files_in(place.folder) == before);
}

void store_sample(const HistoryFile& place) {
    Database history(place.file);
    store(history, sample_game());
}

std::vector<const char*> schema_and(std::initializer_list<const char*> more) {
    std::vector<const char*> steps(schema_migrations().begin(), schema_migrations().end());
    steps.insert(steps.end(), more);
    return steps;
}

TEST_CASE_FIXTURE(HistoryFile, "a history is made on first use, folders and all, and marked as ours") {
    file = folder / "Zoë's" / "data" / "history.db";
    Database history(file);
    CHECK(count_games(history) == 0);
    // SQLite's file format keeps the application id at byte 68.
    CHECK(bytes_in(file).substr(68, 4) == "OhHl");
    CHECK(ask("PRAGMA user_version") == Numbers{count_of(schema_migrations())});
}

TEST_CASE_FIXTURE(HistoryFile, "the settings that keep a commit safe are made at every open") {
    SUBCASE("a new file") {}
    SUBCASE("an old file") {
        store_sample(*this);
    }
    SUBCASE("one that another program left in WAL mode") {
        store_sample(*this);
        sql("PRAGMA journal_mode = WAL");
    }
    Database history(file);
    CHECK(pragma(history, "journal_mode") == "delete");
    CHECK(pragma(history, "synchronous") == "3");  // EXTRA
    CHECK(pragma(history, "foreign_keys") == "1");
}

TEST_CASE_FIXTURE(OpenHistory, "a copy of the one file, made while it is open, holds every entry") {
    const SavedGame saved = store(history, sample_game());
    fs::copy_file(file, folder / "copy.db");
    Database copy(folder / "copy.db");
    CHECK(load_game(copy, saved.id).log == saved.log);
}

TEST_CASE_FIXTURE(HistoryFile, "opening and reading write nothing") {
    store_sample(*this);
    const auto before = files_in(folder);
    Database history(file);
    CHECK(load_game(history, GameId{1}).game().finished());
    CHECK(files_in(folder) == before);
}

TEST_CASE_FIXTURE(HistoryFile, "an empty file is a new history") {
    folder.write("history.db", "");
    Database history(file);
    CHECK(seat(history, {"Ann", "Ben"}).id == GameId{1});
}

TEST_CASE_FIXTURE(HistoryFile, "a file that is not ours is left as it is") {
    SUBCASE("text") {
        folder.write("history.db", sample_sheet);
    }
    SUBCASE("one byte") {
        folder.write("history.db", "\n");
    }
    SUBCASE("a database with no id") {
        sql("CREATE TABLE games (title)");
    }
    SUBCASE("a database with another id") {
        sql("PRAGMA application_id = 7");
    }
    SUBCASE("a database with only a version") {
        sql("PRAGMA user_version = 1");
    }
    SUBCASE("a database in WAL mode") {
        sql("PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
    }
    check_refused_untouched(*this, Cause::not_ours);
}

TEST_CASE_FIXTURE(HistoryFile, "another program's write-ahead log is not folded into its database") {
    {
        SQLite::Database other(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        sqlite3_db_config(other.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        other.exec("PRAGMA journal_mode = WAL; CREATE TABLE t (x); INSERT INTO t VALUES (1)");
    }
    const auto contents = [&] { return bytes_in(file) + bytes_in(folder / "history.db-wal"); };
    const std::string before = contents();
    CHECK(failure_of([&] { const Database history(file); }) == Cause::not_ours);
    CHECK((contents() == before));
}

TEST_CASE_FIXTURE(HistoryFile, "a newer history is left as it is") {
    store_sample(*this);
    sql("PRAGMA user_version = " + std::to_string(schema_migrations().size() + 1));
    SUBCASE("with our tables") {}
    SUBCASE("with SQL that this SQLite does not know") {
        sql("CREATE TABLE t (x); PRAGMA writable_schema = ON;"
            "UPDATE sqlite_schema SET sql = sql || ' FROM THE FUTURE' WHERE name = 't'");
    }
    check_refused_untouched(*this, Cause::newer);
}

TEST_CASE_FIXTURE(HistoryFile, "a damaged history is left as it is") {
    store_sample(*this);
    std::string bytes = bytes_in(file);
    const auto page = static_cast<std::size_t>(ask("PRAGMA page_size").front());
    const auto entries =
        static_cast<std::size_t>(ask("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'").at(0));
    SUBCASE("cut in half") {
        bytes.resize(bytes.size() / 2);
    }
    SUBCASE("a page overwritten") {
        bytes.replace((entries - 1) * page, page, page, 'x');
    }
    SUBCASE("the schema overwritten") {
        bytes.replace(100, page - 100, page - 100, 'x');
    }
    SUBCASE("no version") {
        bytes.replace(60, 4, 4, '\0');
    }
    folder.write("history.db", bytes);
    check_refused_untouched(*this, Cause::damaged);
}

TEST_CASE_FIXTURE(HistoryFile, "a place that cannot hold a history is explained") {
    SUBCASE("a folder") {
        fs::create_directory(file);
    }
    SUBCASE("below a file") {
        file = folder.write("note", "x") / "history.db";
    }
    SUBCASE_NOT_ON_WINDOWS("in a read-only folder", no_read_only_folders) {
        fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::remove);
    }
    const ObeyPermissions as_a_user;
    CHECK(failure_of([&] { const Database history(file); }) == Cause::cannot_open);
}

TEST_CASE_FIXTURE(HistoryFile, "a path through a link means what it does to every other program" *
                                   NotOnWindows{no_links}) {
    fs::create_directories(folder / "far" / "away");
    fs::create_directory_symlink(folder / "far" / "away", folder / "link");
    const Database history(folder / "link" / ".." / "history.db");
    CHECK(fs::exists(folder / "far" / "history.db"));
    CHECK_FALSE(fs::exists(file));
}

TEST_CASE_FIXTURE(HistoryFile, "migration runs only the steps that a file lacks, in order") {
    const std::array steps{"CREATE TABLE t (x); INSERT INTO t VALUES (1)", "UPDATE t SET x = x + 2",
                           "UPDATE t SET x = x * 10"};
    {
        const Database first(file, std::span(steps).first(1));
    }
    CHECK(ask("PRAGMA user_version") == Numbers{1});
    {
        const Database upgraded(file, steps);
    }
    {
        const Database again(file, steps);
    }
    CHECK(ask("PRAGMA user_version") == Numbers{3});
    CHECK(ask("SELECT x FROM t") == Numbers{30});
}

TEST_CASE_FIXTURE(HistoryFile, "a migration that fails changes nothing") {
    store_sample(*this);
    std::vector<const char*> steps;
    SUBCASE("a later step is wrong") {
        steps = schema_and({"DELETE FROM entries", "DROP TABLE nowhere"});
    }
    SUBCASE("it leaves orphans") {
        steps = schema_and({"DELETE FROM players"});
    }
    const auto before = files_in(folder);
    CHECK(failure_of([&] { const Database history(file, steps); }) == Cause::damaged);
    CHECK(files_in(folder) == before);
}

TEST_CASE_FIXTURE(HistoryFile, "a migration that rebuilds a table keeps the rows that refer to it") {
    store_sample(*this);
    const auto steps = schema_and(
        {"CREATE TABLE wider (id INTEGER PRIMARY KEY, note); INSERT INTO wider SELECT id, '' FROM games;"
         "DROP TABLE games; ALTER TABLE wider RENAME TO games"});
    const Database history(file, steps);
    // The opening, and a bid and tricks for three players in three rounds.
    CHECK(ask("SELECT count(*) FROM entries") == Numbers{19});
}

TEST_CASE_FIXTURE(OpenHistory, "an open window stops writing once a newer program has migrated the file") {
    SavedGame saved = seat(history, {"Ann", "Ben"});
    const auto steps = schema_and({"CREATE TABLE more (x)"});
    const Database newer(file, steps);
    CHECK(failure_of([&] { save_bid(history, saved, ann, 0); }) == Cause::newer);
    CHECK(ask("SELECT count(*) FROM entries") == Numbers{1});
}

TEST_CASE("without a home in the environment, the history is still not in the working folder" *
          NotOnWindows{"it is about the XDG folders"}) {
    const WithVariable chosen("OHHELL_DB", nullptr);
    const WithVariable data("XDG_DATA_HOME", nullptr);
    const WithVariable home("HOME", nullptr);
    const std::string listed =
        run_to_end({{"sh", "-c", "getent passwd $(id -u) | cut -d: -f6 | tr -d '\\n'"}}).out;
    CHECK(default_history_file() == path_from_utf8(listed) / ".local/share/ohhell/history.db");
}

TEST_CASE("a path on another computer stays there" * doctest::skip(!on_windows)) {
    CHECK(utf8_of(absolute_path(R"(\\server\share\old\..\history.db)")) == R"(\\server\share\history.db)");
}

TEST_CASE("without %APPDATA%, the history is still in the user's folder" * doctest::skip(!on_windows)) {
    const WithVariable chosen("OHHELL_DB", nullptr);
    const WithVariable data("APPDATA", nullptr);
    CHECK(utf8_of(default_history_file()).ends_with(R"(\AppData\Roaming\Oh Hell\history.db)"));
}

}  // namespace
}  // namespace ohhell::test
