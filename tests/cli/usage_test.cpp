#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

TEST_CASE_FIXTURE(Terminal, "--version and --help") {
    CHECK(output({"--version"}) == "ohhell " OHHELL_VERSION "\n");
    check_says(output({"--help"}),
               {"  new ", "  rules ", "  score ", "  history ", "  show ", "--db", "--json"});
    check_says(output({"new", "--help"}), {"--players", "--rules", "--dealer"});
    check_says(output({"score", "--help"}), {"SHEET", "--rules", "--keep-fouls"});
    check_says(output({"history", "--help"}), {"--player", "--since", "--limit"});
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(Terminal, "wrong usage exits 2 and names the word at fault") {
    check_fails(2, {"scroe"}, {"scroe"});
    check_fails(2, {"history", "--colour"}, {"--colour"});
    check_fails(2, {"history", "rules"}, {"rules"});
    check_fails(2, {"score"}, {"SHEET"});
    check_fails(2, {"score", "a.csv", "b.csv"}, {"b.csv"});
    check_fails(2, {"new"}, {"--players"});
    check_fails(2, {"show"}, {"ID"});
    check_fails(2, {"show", "last"}, {"last"});
    check_fails(2, {"history", "--limit", "-1"}, {"--limit"});
    check_fails(2, {"history", "--limit"}, {"--limit"});
    check_fails(2, {"rules", "--players", "0x4"}, {"--players"});
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(Terminal, "--share takes an address and a port, and goes only with the window") {
    check_fails(2, {"--share", "4355"}, {"--share", "192.168.1.20:4355"});
    check_fails(2, {"new", "--players", "A,B,C", "--share", "127.0.0.1:70000"}, {"--share", "70000"});
    check_fails(2, {"--share", "127.0.0.1:0", "history"}, {"--share", "new"});
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(Terminal, "an empty value, as from a script's unset variable, is not taken for none") {
    check_fails(2, {"--db", "", "history"}, {"--db", "empty"});
    check_fails(2, {"history", "--db", ""}, {"--db", "empty"});
    check_fails(2, {"history", "--player", ""}, {"--player", "empty"});
    check_fails(2, {"score", "a.csv", "--rules", ""}, {"--rules", "empty"});
    check_fails(2, {"show", ""}, {"ID"});
}

TEST_CASE_FIXTURE(Terminal, "a number with a leading zero is decimal") {
    const Database history(history_file);
    check_fails(1, {"show", "010"}, {"no game 10"});
    // 51 cards, with one kept to turn, give eight players six each.
    CHECK(json({"rules", "down-only", "--players", "08"}).at("hands") == Json{6, 5, 4, 3, 2, 1});
}

TEST_CASE_FIXTURE(Terminal, "the history is --db, else $OHHELL_DB, else in the data folder") {
    home.write("game.csv", sample_sheet);
    const auto check_opens = [&](const Strings& words, const std::string& file) {
        REQUIRE_FALSE(std::filesystem::exists(home / file));
        CHECK(run(words).status == 0);
        CHECK(std::filesystem::exists(home / file));
    };
    environment["XDG_DATA_HOME"] = "relative/is/ignored";
    environment["OHHELL_DB"] = "";
    check_opens({"import", "game.csv"},
                on_windows ? "AppData/Oh Hell/history.db" : ".local/share/ohhell/history.db");
    environment[on_windows ? "APPDATA" : "XDG_DATA_HOME"] = utf8_of(home / "José");
    check_opens({"import", "game.csv"}, on_windows ? "José/Oh Hell/history.db" : "José/ohhell/history.db");
    environment["OHHELL_DB"] = "chosen.db";
    check_opens({"import", "game.csv"}, "chosen.db");
    check_opens({"import", "game.csv", "--db", "李明.db"}, "李明.db");
    SUBCASE_NOT_ON_WINDOWS("a name that is special to SQLite", "Windows allows no colon in a name") {
        check_opens({"--db", ":memory:", "import", "game.csv"}, ":memory:");
    }
}

TEST_CASE_FIXTURE(Terminal, "with no display, the window says so and stores nothing" *
                                NotOnWindows{"Windows always has a display"}) {
    check_fails(1, {}, {"no display", "DISPLAY"});
    check_fails(1, {"new", "--players", "Zoë, 李明,O'Neil", "--rules", "short", "--dealer", "ZOË"},
                {"no display"});
    CHECK_FALSE(std::filesystem::exists(history_file));
}

TEST_CASE_FIXTURE(Terminal, "new refuses a table that cannot play, before it looks for a display") {
    check_fails(1, {"new", "--players", "Ann"}, {"Too few", "2 to 12"});
    check_fails(1, {"new", "--players", "a,b,c,d,e,f,g,h,i,j,k,l,m"}, {"Too many", "2 to 12"});
    check_fails(1, {"new", "--players", "Ann,,Cy"}, {"empty", "seat 2"});
    check_fails(1, {"new", "--players", "Zoë,Ben,ZOË"}, {"Zoë", "seat 1", "seat 3"});
    check_fails(1, {"new", "--players", "Ann," + std::string(41, 'x')}, {"seat 2", "40"});
    SUBCASE_NOT_ON_WINDOWS("bytes that are no text", "Windows passes arguments as text") {
        check_fails(1, {"new", "--players", "Ann,Zo\xEB"}, {"seat 2", "UTF-8"});
    }
    check_fails(1, {"new", "--players", "Ann,Ben", "--dealer", "Cy"}, {"Cy", "not one of the players"});
    check_fails(1, {"new", "--players", "Ann,Ben", "--rules", "shrot"}, {"shrot", "“short”"});
    home.write("big.toml", "[hands]\nlist = [20]\n");
    check_fails(1, {"new", "--players", "Ann,Ben,Cy", "--rules", "big.toml"},
                {"big.toml, line 2", "52", "20 cards"});
}

TEST_CASE_FIXTURE(Terminal,
                  "a result that cannot be written is a failure" * NotOnWindows{"it needs a shell"}) {
    const Finished finished = run_to_end(
        {{"sh", "-c", "ulimit -f 0; \"$0\" rules >out", OHHELL_PROGRAM}, environment, home.path()});
    CHECK(finished.status == 1);
    CHECK(bytes_in(home / "out").empty());
}

}  // namespace
TEST_CASE_FIXTURE(Terminal, "the language follows the desktop, installed or not, unless one is chosen") {
    const Strings trick{"trick", "--trump", "H", "7S", "2H"};
    environment["LC_ALL"] = "de_AT.UTF-8";
    check_says(output(trick), {"Trumpf"});
    CHECK(json(trick)["card"] == "2H");
    for (const auto& [code, trump] :
         {std::pair{"fr", "atout"}, {"es", "triunfo"}, {"nl", "troef"}, {"en", "only trump"}}) {
        write_settings(std::string("language = '") + code + "'");
        check_says(output(trick), {trump});
    }
}

}  // namespace ohhell::test
