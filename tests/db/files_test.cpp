#include "db/formats/files/rules_file.hpp"
#include "db/formats/files/typed_date.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/clock.hpp"
#include "db/system/read_file.hpp"
#include "tests/db/history_file.hpp"
#include "tests/system/command.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

std::optional<FileError::Cause> file_failure_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.cause();
    }
    return std::nullopt;
}

TEST_CASE("text reads the same however it was saved") {
    const TempFolder folder;
    for (const std::string& bytes :
         {"Zoë\n€"s, "\xEF\xBB\xBFZoë\r\n€"s, "Zoë\r€\x1A"s, "Zoë\r\r\n€\0\0"s, "Zo\xEB\r\n\x80"s,
          "\xFF\xFEZ\0o\0\xEB\0\n\0\xAC\x20"s, "\xFE\xFF\0Z\0o\0\xEB\0\n\x20\xAC"s,
          "\xFF\xFE\0\0Z\0\0\0o\0\0\0\xEB\0\0\0\n\0\0\0\xAC\x20\0\0"s}) {
        CAPTURE(bytes);
        CHECK(read_text_file(folder.write("text", bytes), 100) == "Zoë\n€");
    }
}

TEST_CASE("a file that cannot be read as text says why") {
    using enum FileError::Cause;
    const TempFolder folder;
    const auto reading = [](const fs::path& file) {
        return file_failure_of([&] { static_cast<void>(read_text_file(file, 10)); });
    };
    CHECK(reading(folder / "missing") == cannot_read);
    CHECK(reading(folder.write("ten", "0123456789")) == std::nullopt);
    CHECK(reading(folder.write("eleven", "0123456789x")) == too_large);
    CHECK(reading(folder.path()) == cannot_read);
    CHECK(reading(folder.write("zip", "PK\3\4\0\0\0x"s)) == not_text);
    CHECK(reading(folder.write("half", "\xFF\xFEZ\0o"s)) == not_text);
    CHECK(reading(folder.write("UTF-16LE without a mark", "Z\0o\0\xEB\0\n\0\xAC\x20"s)) == not_text);
    CHECK(reading(folder.write("UTF-16BE without a mark", "\0Z\0o\0e"s)) == not_text);
    CHECK(reading(folder.write("marked as UTF-8, but not", "\xEF\xBB\xBFZo\xEB"s)) == not_text);
    CHECK(reading(folder.write("half a surrogate pair", "\xFF\xFEZ\0\x3D\xD8Z\0"s)) == not_text);
    CHECK(reading(folder.write("beyond Unicode", "\xFF\xFE\0\0\0\0\x11\0"s)) == not_text);
    CHECK(reading(folder.write("not in Windows-1252", "Zo\x81"s)) == not_text);
    CHECK(reading(folder.write("empty", "")) == std::nullopt);
}

TEST_CASE("a file is written whole or not at all") {
    const TempFolder folder;
    const fs::path file = folder.write("rules.toml", "old");
    SUBCASE("no temporary file is left") {
        write_file(file, "new");
        CHECK(bytes_in(file) == "new");
        CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
    }
    SUBCASE_NOT_ON_WINDOWS("it keeps its permissions", "there, a file has those of its folder") {
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        write_file(file, "new");
        CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }
    SUBCASE_NOT_ON_WINDOWS("through a link", no_links) {
        fs::create_symlink(file, folder / "link");
        write_file(folder / "link", "new");
        CHECK(bytes_in(file) == "new");
    }
    SUBCASE_NOT_ON_WINDOWS("not in a read-only folder", no_read_only_folders) {
        const ObeyPermissions as_a_user;
        fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::remove);
        CHECK(file_failure_of([&] { write_file(file, "new"); }) == FileError::Cause::cannot_write);
        CHECK(bytes_in(file) == "old");
    }
    SUBCASE_NOT_ON_WINDOWS("not in place of a pipe", "Windows keeps no pipes in folders") {
        REQUIRE(run_to_end({{"mkfifo", utf8_of(folder / "pipe")}}).status == 0);
        CHECK(file_failure_of([&] { write_file(folder / "pipe", "new"); }) == FileError::Cause::not_a_file);
        CHECK(fs::is_fifo(folder / "pipe"));
    }
}

TEST_CASE("a rules file comes back as it was written, and one from Notepad loads") {
    const TempFolder folder;
    write_rules_file(folder / "out.toml", preset("pocha"));
    CHECK(must(read_rules_file(folder / "out.toml")).rules == preset("pocha"));

    const Rules rules =
        must(read_rules_file(folder.write("Gran.toml", "\xEF\xBB\xBF[Hands]\r\nMax = 7\r\n"))).rules;
    CHECK(rules.name == "Gran");
    CHECK(rules.hands.max == 7);
}

TEST_CASE("dates in their usual spellings") {
    const WithVariable zone("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
    const std::vector<std::pair<std::string, Strings>> spellings{
        {"2026", {"2026"}},
        {"1965-12-25", {"1965-12-25", "25 Dec 1965"}},
        {"2024-02-29", {"2024-02-29"}},
        // 46023 is a spreadsheet's 1 January 2026.
        {"2026-03-14",
         {"2026-03-14", "2026/3/14", "20260314", "14/03/2026", "3/14/26", "14.3.2026", "14-Mar-26", "46095",
          "March 14th, 2026", "Sat, 14 Mar 2026", "2026-03-14 00:00:00", "14-03-2026"}},
        {"2026-04-03", {"03.04.2026"}},
        {"2026-03-03", {"03/03/2026"}},
        {"2026-03-01T19:30:00Z",
         {"2026-03-01T19:30:00Z", "2026-03-01T14:30:00-05:00", "2026-03-02T01:00+0530", "2026-03-01 20:30",
          "1 Mar 2026 8:30 PM", "2026-03-01T19:30:00.250Z"}},
        {"2026-07-01T10:15:00Z", {"2026-07-01 12:15 pm"}},
        {"2026-06-30T22:15:00Z", {"2026-07-01 12:15 am"}}};
    for (const auto& [iso, all] : spellings) {
        for (const std::string& typed : all) {
            CAPTURE(typed);
            CHECK(must(parse_date(typed)).iso() == iso);
        }
    }
}

TEST_CASE("a date is never guessed or rolled over") {
    for (const std::string typed : {"03/04/2026", "3/4/26", "26-03-01", "03/04/2026 19:30"}) {
        CAPTURE(typed);
        CHECK(error_of(parse_date(typed)) == DateProblem::ambiguous);
    }
    for (const std::string typed :
         {"", "soon", "2026-02-29", "2026-13-01", "2026-03", "2026-03-01 25:61", "2026-03-01 13:00 pm",
          "2026-03-01T19:30+99:00", "2026-03-01T19:30+01:60", "999", "99999999999999999999",
          "9999-12-31T23:00-05:00", "1400-01-01T00:30+05:00"}) {
        CAPTURE(typed);
        CHECK(error_of(parse_date(typed)) == DateProblem::unreadable);
    }
}

TEST_CASE("a time is shown in the local zone, and a plain day in none") {
    const WithVariable zone("TZ", "PST8");
    CHECK(calendar_time(When{evening}).tm_hour == 11);
    CHECK(calendar_time(must(When::on_day(2026, 3, 2))).tm_mday == 2);
    CHECK(calendar_time(must(parse_date("1965-06-15T12:00Z"))).tm_year == 65);
}

}  // namespace
}  // namespace ohhell::test
