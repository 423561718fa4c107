#include <chrono>
#include <fstream>
#include <set>

#include "db/system/atomic_file.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;

struct LimitedDisk : Terminal {
    LimitedDisk() {
        Database history(history_file);
        for (int day = 0; day < 6; ++day) store(history, sample_game(), days_later(day));
        fs::create_directory(home / "out");
    }

    [[nodiscard]] Finished run_with_room(std::size_t bytes, Strings words) const {
        words.insert(words.begin(), OHHELL_PROGRAM);
        return test::run_with_room({words, environment, home.path()}, bytes);
    }

    /// Returns the message.
    [[nodiscard]] std::string check_fails_with_room(std::size_t bytes, const Strings& words) const {
        CAPTURE(words);
        CAPTURE(bytes);
        const std::string before = bytes_in(home / words[1]);
        const Finished finished = run_with_room(bytes, words);
        CHECK(finished.status == 1);
        CHECK_MESSAGE(finished.out.starts_with("Cannot write " + words[1]), finished.out);
        CHECK((bytes_in(home / words[1]) == before));
        CHECK(std::distance(fs::directory_iterator(home / "out"), {}) == 1);
        return finished.out;
    }
};

TEST_CASE_FIXTURE(LimitedDisk,
                  "a write that fails at any point gives exit 1, its cause, and the old file whole") {
    for (const Strings& words :
         {Strings{"export", "out/all.csv"}, Strings{"export", "out/all.json"},
          Strings{"export", "out/all.xlsx"}, Strings{"export", "out/one.pdf", "--game", "1"},
          Strings{"export", "out/one.png", "--game", "1"},
          Strings{"blank", "out/blank.pdf", "--players", "Ann,Ben,Cy"}, Strings{"backup", "out/copy.db"}}) {
        REQUIRE(run(words).status == 0);
        const std::size_t size = fs::file_size(home / words[1]);
        // A PDF and a workbook hold the time compressed, so their size varies by a few bytes.
        const bool varies = words[1].ends_with(".pdf") || words[1].ends_with(".xlsx");
        std::set<std::size_t> points{1, size - (varies ? 16 : 1)};
        constexpr std::size_t steps = 12;
        for (std::size_t step = 0; step < steps; ++step) points.insert(size * step / steps);
        for (const std::size_t bytes : points) {
            const std::string said = check_fails_with_room(bytes, words);
            const bool names_cause = words[0] == "backup" ? said.find("disk") != std::string::npos
                                                          : FileSizeLimit::is_named_in(said);
            CHECK_MESSAGE(names_cause, said);
        }
        fs::remove(home / words[1]);
    }
}

TEST_CASE_FIXTURE(LimitedDisk,
                  "a file that a spreadsheet has open is not replaced" * doctest::skip(!on_windows)) {
    const std::ifstream held(home.write("out/all.csv", "old"));
    check_fails(1, {"export", "out/all.csv"}, {"Cannot write out/all.csv", "denied"});
    CHECK(bytes_in(home / "out/all.csv") == "old");
}

TEST_CASE_FIXTURE(LimitedDisk, "a workbook is not kept if only its temporary files lacked room") {
    const Strings words{"export", "out/all.xlsx"};
    REQUIRE(run(words).status == 0);
    // Each of these has room for the workbook, but not for its worksheet before that is packed.
    const std::size_t packed = fs::file_size(home / words[1]);
    for (std::size_t bytes = packed + 100; bytes < 2 * packed; bytes += 1'000)
        check_says(check_fails_with_room(bytes, words), {on_windows ? "%TEMP%" : "$TMPDIR"});
}

TEST_CASE_FIXTURE(LimitedDisk, "the system's reason for a failure keeps its accents" *
                                   NotOnWindows{"Windows' C library gives its reasons in English"}) {
    environment["LANGUAGE"] = "de";
    environment["LC_ALL"] = "C.UTF-8";
    const std::string said = run_with_room(0, {"export", "out/all.csv"}).out;
    // The system may lack its own translations.
    CHECK_MESSAGE((said.ends_with("zu groß.\n") || said.ends_with("File too large.\n")), said);
}

TEST_CASE_FIXTURE(Terminal,
                  "what a killed restore left is removed by the next command, but not a file in use") {
    const Database history(history_file);
    const std::string ended = std::to_string(unused_process_id());
    const std::string left = history_file.string() + ".part" + ended + "-1";
    const std::string someones = history_file.string() + ".part2";
    const AtomicFile in_use(history_file);
    const AtomicFile long_in_use(history_file);
    fs::last_write_time(long_in_use.path(), fs::file_time_type::clock::now() - std::chrono::hours(48));
    for (const std::string& file : {left, left + "-journal", someones}) home.write(file, "half");

    CHECK(run({"verify"}).status == 0);
    CHECK_FALSE(fs::exists(home / left));
    CHECK_FALSE(fs::exists(home / (left + "-journal")));
    CHECK(fs::exists(home / someones));
    CHECK(fs::exists(in_use.path()));
    CHECK(fs::exists(long_in_use.path()));

    const fs::path of_export = home.write("all.csv.part" + ended + "-1", "half");
    CHECK(run({"export", "all.csv"}).status == 0);
    CHECK_FALSE(fs::exists(of_export));
}

}  // namespace
}  // namespace ohhell::test
