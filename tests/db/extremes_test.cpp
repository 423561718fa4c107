#include "db/formats/files/csv.hpp"
#include "db/formats/files/rules_file.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/clock.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/read_games.hpp"

namespace ohhell::test {
namespace {

std::string times(std::size_t count, const std::string& text) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

TEST_CASE("a rules file that fails at any byte leaves the old one whole") {
    const TempFolder folder;
    const auto file = folder.write("rules.toml", "old");
    const Rules rules = preset("pocha");
    const auto write_with_room = [&](std::size_t bytes) {
        const FileSizeLimit limit(bytes);
        write_rules_file(file, rules);
    };
    const std::size_t size = write_rules(rules).size();
    for (std::size_t bytes = 0; bytes < size; ++bytes) {
        try {
            write_with_room(bytes);
            FAIL_CHECK("written with room for ", bytes);
        } catch (const FileError& error) {
            CHECK_MESSAGE(FileSizeLimit::is_named_in(error.what()), std::string(error.what()));
        }
        CHECK(bytes_in(file) == "old");
    }
    write_with_room(size);
    CHECK(must(read_rules_file(file)).rules == rules);
}

TEST_CASE("a failed write is remembered when there is room again") {
    const TempFolder folder;
    const auto file = folder.write("file", "old");
    AtomicFile output(file);
    {
        const FileSizeLimit limit(10);
        output.append(std::string(100'000, 'x'));
    }
    output.append("the end");
    CHECK_THROWS_AS(output.keep(), FileError);
    CHECK(bytes_in(file) == "old");
}

TEST_CASE("an evening before 1970 keeps its day and its hour") {
    for (const char* name : {"EST5", "JST-9"}) {
        const WithVariable zone("TZ", name);
        for (const char* typed : {"1968-12-25 20:00", "1968-12-25 02:00"})
            CHECK(local_day(must(parse_date(typed))).iso() == "1968-12-25");
        CHECK(calendar_time(must(parse_date("1968-12-25 20:00"))).tm_hour == 20);
    }
    // A spreadsheet's day 25569 is 1 January 1970.
    CHECK(must(parse_date("25568")).iso() == "1969-12-31");
}

TEST_CASE("a time in any century is the same on every system") {
    const WithVariable zone("TZ", "JST-9");
    for (const char* year : {"1400", "1900", "1969", "1970", "2039", "2371", "3001", "9999"}) {
        CAPTURE(year);
        const When morning = must(parse_date(std::string(year) + "-03-01 10:30"));
        CHECK(morning.iso() == std::string(year) + "-03-01T01:30:00Z");
        CHECK(local_day(morning).iso() == std::string(year) + "-03-01");
        CHECK(calendar_time(morning).tm_hour == 10);
    }
}

TEST_CASE("a year of two digits is never in the future") {
    CHECK(must(parse_date("14/3/65")).iso() == "1965-03-14");
    const int this_year = calendar_time(When{now()}).tm_year + 1900;
    const auto year_read = [](int year) {
        return calendar_time(must(parse_date("14 Mar " + std::to_string(year).substr(2)))).tm_year + 1900;
    };
    CHECK(year_read(this_year) == this_year);
    CHECK(year_read(this_year + 1) == this_year - 99);
}

TEST_CASE("rules that differ only in their advice, as Skull King's does from 1.0.0's, are the same preset") {
    Rules released = preset("skull-king");
    released.table.fewest_players = 2;
    CHECK(label_of(released) == "skull-king");
}

TEST_CASE("a row keeps only the cells that hold something") {
    GridRow read;
    read_csv("a,,,b" + std::string(5'000, ',') + "c", ',', [&](const GridRow& row) {
        read = row;
        return true;
    });
    CHECK((read.cells == std::vector<GridCell>{{0, "a"}, {3, "b"}}));
    CHECK(read.further_places == std::vector<std::size_t>{5'003});
    CHECK(read.text_at(2).empty());
}

TEST_CASE("1,000 columns may hold something, and no more") {
    const auto sheet = [](std::size_t columns) {
        return "round,cards" + times(columns - 5, ",other") + ",player,bid,tricks\n" + "1,1" +
               std::string(columns - 5, ',') + ",Ann,1,1\n1,1" + std::string(columns - 5, ',') + ",Ben,1,0\n";
    };
    CHECK(totals_in(game_in(sheet(1'000))) == Numbers{11, 0});
    CHECK(only<sheet_note::PastLimit>(problems_in(sheet(1'001)), 1).limit == 1'000);
}

TEST_CASE("more than 2,000,000 rows that hold something are refused, not counting empty ones") {
    const std::string heading = "round,player,bid,tricks\n\n\n";
    CHECK(only<sheet_note::PastLimit>(problems_in(heading + times(2'000'000, "1\n")), 2'000'003).limit ==
          2'000'000);
}

TEST_CASE("a table on paper is read whatever empty cells and rows surround it") {
    const std::string padding = std::string(150, ',') + '\n';
    const std::string sheet = "round,Ann,Ben" + padding + "1,1/1,1/0" + padding + times(500, padding) +
                              "2,0/0,1/2\n" + times(500, padding);
    CHECK(totals_in(game_in(sheet)) == Numbers{21, 0});
}

TEST_CASE("JSON that is not ours is refused, however many objects it has") {
    const std::string objects = '[' + times(20'000, R"({"a":1},)") + "{}]";
    only<sheet_note::UnknownJson>(problems_in(R"({"things":)" + objects + '}'), 0);
    only<sheet_note::UnknownJson>(read_game_bytes(objects, "list.json", {}, {}).report.problems, 0);
}

}  // namespace
}  // namespace ohhell::test
