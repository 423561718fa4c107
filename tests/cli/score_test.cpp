#include "db/store/rule_sets.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

Json totals_in(const Json& result) {
    return each(result.at("games").at(0).at("players"), "total");
}

TEST_CASE_FIXTURE(Terminal, "score prints the shape that scripts rely on, and stores nothing") {
    home.write("one.csv",
               "date,rules,round,cards,trump,dealer,player,bid,tricks\n"
               "2026-03-01T19:30:00Z,short,1,1,hearts,Cy,Ann,0,0\n,,1,,,,Ben,0,1\n,,1,,,,Cy,0,0\n");
    CHECK(json({"score", "one.csv"}) == Json::parse(R"({"format": 1, "games": [{
        "id": null, "started": "2026-03-01T19:30:00Z", "rules": "short", "finished": true,
        "players": [{"name": "Ann", "total": 10, "rank": 1}, {"name": "Ben", "total": 0, "rank": 3},
                    {"name": "Cy", "total": 10, "rank": 1}],
        "rounds": [{"cards": 1, "dealer": "Cy", "trump": "hearts", "forbidden": 1,
                    "bids": [0, 0, 0], "tricks": [0, 1, 0], "points": [10, 0, 10]}]}]})"));
    CHECK_FALSE(std::filesystem::exists(history_file.parent_path()));
}

TEST_CASE_FIXTURE(Terminal, "what a sheet does not say is null, never 0") {
    home.write("part.csv",
               "round,cards,player,bid,tricks\n1,1,Ann,0,1\n1,1,Ben,0,0\n2,2,Ann,0,\n2,2,Ben,,\n2,2,Cy,,\n");
    const Finished finished = run({"--json", "score", "part.csv"});
    const Json game = Json::parse(finished.out).at("games").at(0);
    CHECK(game.at("started").is_null());
    CHECK(game.at("finished") == false);
    CHECK(game.at("rounds") == Json::parse(R"([
        {"cards": 1, "dealer": null, "trump": null, "forbidden": null,
         "bids": [0, 0, null], "tricks": [1, 0, null], "points": [0, 10, null]},
        {"cards": 2, "dealer": null, "trump": null, "forbidden": null,
         "bids": [0, null, null], "tricks": [null, null, null], "points": [null, null, null]}])"));
    check_says(finished.err, {"Cy has no row in round 1"});
}

TEST_CASE_FIXTURE(Terminal, "score prints a sheet with running totals") {
    home.write("game.csv", sample_sheet);
    const Finished finished = run({"score", "game.csv"});
    CHECK(finished.err.empty());
    CHECK(finished.out == R"(Ann wins with 31 · Traditional

Round  Cards  Trump  Dealer       Ann         Ben          Cy
    1      1         Cy      ✓ 0   10  ✗ 0/1    0    ✓ 0   10
    2      2         Ann     ✓ 0   20    ✓ 2   12  ✗ 1/0   10
    3      3         Ben     ✓ 1   31  ✗ 0/1   12    ✓ 1   21
Total                              31          12          21
 Rank                               1           3           2
)");
}

TEST_CASE_FIXTURE(Terminal, "score goes by a preset, a file or a saved rule set") {
    home.write("game.csv", sample_sheet);
    home.write("ours.toml", "[scoring]\nmade = '5 + bid'\nmissed = '-off'\n");
    CHECK(totals_in(json({"score", "game.csv", "--rules", "ours.toml"})) == Json{16, 5, 10});
    // 20 + 20 + 30; −10 + 40 − 10; 20 − 10 + 30
    CHECK(totals_in(json({"score", "game.csv", "--rules", "wizard"})) == Json{70, 20, 40});

    Database history(history_file);
    save_rule_set(history, house_rules("name = 'Ones'\nscoring.made = 1"));
    const std::string before = bytes_in(history_file);
    CHECK(totals_in(json({"score", "game.csv", "--rules", "ones"})) == Json{3, 1, 2});
    home.write("named.csv", "rules,round,player,bid,tricks\nOnes,1,Ann,0,1\nOnes,1,Ben,0,0\n");
    CHECK(totals_in(json({"score", "named.csv"})) == Json{0, 1});
    CHECK((bytes_in(history_file) == before));
}

TEST_CASE_FIXTURE(Terminal, "fouls exit 1, each with its line, round and cause, unless they are kept") {
    home.write("foul.csv",
               "round,cards,player,bid,tricks\n1,1,Ann,1,1\n1,1,Ben,0,0\n2,2,Ann,2,2\n2,2,Ben,1,1\n");
    check_fails(1, {"score", "foul.csv", "--json"},
                {"foul.csv, line 2, round 1: The bids add up to exactly 1",
                 "line 4, round 2: That makes 3 tricks, but there were only 2", "--keep-fouls"});
    const Json kept = json({"score", "foul.csv", "--keep-fouls"});
    CHECK(totals_in(kept) == Json{23, 21});
    CHECK(each(kept.at("games").at(0).at("rounds"), "foul") == Json{true, true});
    check_says(output({"score", "foul.csv", "--keep-fouls"}), {"foul"});
}

TEST_CASE_FIXTURE(Terminal, "an impossible entry exits 1 even when fouls are kept") {
    home.write("slip.csv", "round,cards,player,bid,tricks\n1,3,Ann,-1,0\n1,3,Eli,1,8\n");
    check_fails(1, {"score", "slip.csv", "--keep-fouls"},
                {"line 2, round 1: Ann cannot bid -1", "line 3, round 1: Eli cannot take 8 tricks of 3",
                 "2 problems"});
}

TEST_CASE_FIXTURE(Terminal, "points that differ are reported on stderr and do not fail the command") {
    home.write("sums.csv", "round,player,bid,tricks,points\n1,Ann,1,1,12\n1,Ben,1,0,0\n");
    const Finished finished = run({"score", "sums.csv", "--json", "--rules", "traditional"});
    CHECK(finished.status == 0);
    CHECK(totals_in(Json::parse(finished.out)) == Json{11, 0});
    check_says(finished.err, {"line 2, round 1: Ann has “12”", "give 11", "inferred"});
}

TEST_CASE_FIXTURE(Terminal, "a file that is no sheet is explained") {
    check_fails(1, {"score", "missing.csv"}, {"missing.csv", "No such file"});
    home.write("book.xlsx", std::string("PK\3\4\0\0x", 7));
    check_fails(1, {"score", "book.xlsx"}, {"book.xlsx", "not a workbook"});
    home.write("list.csv", "round,player,bid\n");
    check_fails(1, {"score", "list.csv"}, {"line 1", "“tricks”"});
    home.write("suit.csv", "round,trump,player,bid,tricks\n1,\x1b[2J,Ann,0,1\n1,,Ben,0,0\n");
    check_fails(1, {"score", "suit.csv"}, {"“�[2J” is not a suit"});
}

TEST_CASE_FIXTURE(Terminal, "names show exactly as typed in the C locale, and wide ones line up") {
    const std::string sheet =
        "round,player,bid,tricks\n1,Zoë,0,1\n1,李明,0,0\n1,O'Neil,0,0\n1,R&D <b>,0,0\n1,{},0,0\n";
    home.write("李明.csv", sheet);
    CHECK(each(json({"score", "李明.csv"}).at("games").at(0).at("players"), "name") ==
          Json{"Zoë", "李明", "O'Neil", "R&D <b>", "{}"});
    // 李明 is four columns wide, over a cell of eight.
    check_says(output({"score", "李明.csv"}),
               {"Zoë      李明    O'Neil   R&D <b>", "李明, O'Neil, R&D <b> and {} win with 10"});
    SUBCASE_NOT_ON_WINDOWS("from standard input", "Windows has no name for it") {
        CHECK(run({"score", "/dev/stdin"}, sheet).out == output({"score", "李明.csv"}));
    }
}

}  // namespace
}  // namespace ohhell::test
