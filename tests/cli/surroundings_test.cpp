#include <SQLiteCpp/SQLiteCpp.h>

#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Terminal, "no command that only reads makes a history") {
    environment["TMPDIR"] = (home / "missing").string();
    home.write("game.csv", sample_sheet);
    for (Strings words : {Strings{"verify"}, Strings{"backup", "copy.db"}, Strings{"export", "all.json"},
                          Strings{"show", "1"}}) {
        words.insert(words.end(), {"--db", "typo/history.db"});
        check_fails(1, words, {"There is no history at typo/history.db."});
    }
    for (Strings words : {Strings{"history"}, Strings{"stats"}, Strings{"import", "game.csv", "--dry-run"}}) {
        CHECK(run(words).status == 0);
        words.insert(words.end(), {"--db", "typo/history.db"});
        const Finished finished = run(words);
        CHECK(finished.status == 0);
        check_says(finished.err, {"There is no history at typo/history.db."});
    }
    for (const char* name : {"typo", "copy.db", "all.json"}) CHECK_FALSE(fs::exists(home / name));
    CHECK_FALSE(fs::exists(history_file.parent_path()));
}

TEST_CASE_FIXTURE(Terminal, "a command that needs a working folder says so when that has been deleted" *
                                NotOnWindows{"Windows does not let a working folder be deleted"}) {
    const Database history(history_file);
    REQUIRE(run({"backup", "copy.db"}).status == 0);
    for (const char* arguments :
         {"restore copy.db", "restore ../copy.db", "restore ~/copy.db --db other.db"}) {
        CAPTURE(arguments);
        const std::string script =
            std::string(R"(mkdir gone && cd gone && rmdir ../gone && exec "$0" )") + arguments;
        const Finished finished =
            run_to_end({{"sh", "-c", script, OHHELL_PROGRAM}, environment, home.path()});
        CHECK(finished.status == 1);
        check_says(finished.err, {"The current folder has been deleted"});
    }
}

TEST_CASE_FIXTURE(Terminal, "an escape sequence in a file's name never reaches the terminal" *
                                NotOnWindows{"Windows allows no control character in a name"}) {
    const std::string name = "a\x1B[2J\xC2\x9B\x9B\r\a";
    home.write(name + ".csv", "round,player,bid,tricks\n1,Ann,0,1\n1,Ben,0,0\n");
    for (const Strings& words : {Strings{"import", name + ".csv"}, Strings{"score", name + ".missing"},
                                 Strings{"export", name + ".xlsx"}, Strings{"backup", name + ".db"},
                                 Strings{"restore", name + ".csv"}, Strings{"rules", name + ".toml"},
                                 Strings{"verify", "--db", name}, Strings{"verify", name}}) {
        CAPTURE(words[0]);
        const Finished finished = run(words);
        const std::string shown = finished.out + finished.err;
        check_says(shown, {"a�[2J����"});
        CHECK(shown.find_first_of("\x1B\r\a") == std::string::npos);
    }
}

TEST_CASE_FIXTURE(Terminal, "a PDF is on the paper of the user's country") {
    for (const auto& [locale, size] : {std::pair{"es_CL.UTF-8", "(letter)"},
                                       {"es_CO", "(letter)"},
                                       {"fr_CA.UTF-8", "(letter)"},
                                       {"es_AR.UTF-8", "(A4)"}}) {
        environment["LC_ALL"] = locale;
        REQUIRE(run({"blank", "sheet.pdf", "--players", "Ann,Ben,Cy"}).status == 0);
        check_says(facts_of_pdf(home / "sheet.pdf"), {size});
    }
}

TEST_CASE_FIXTURE(Terminal, "the chosen language holds in any locale, also for suits and for damage") {
    {
        Database history(history_file);
        store(history, sample_game());
    }
    SQLite::Database(history_file.string(), SQLite::OPEN_READWRITE).exec("UPDATE entries SET entry = 'x'");
    write_settings("language = 'de'");
    for (const char* locale : {"C", "C.UTF-8", "xx_YY.UTF-8"}) {
        environment["LC_ALL"] = locale;
        check_says(output({"rules", "kachuful"}), {"Pik, Karo, Kreuz, Herz"});
        check_fails(1, {"show", "1"}, {"ein unlesbarer Eintrag"});
        check_fails(1, {"verify"}, {"ein unlesbarer Eintrag"});
    }
}

TEST_CASE_FIXTURE(Terminal, "the first of the desktop's languages that we have is used") {
    environment["LC_ALL"] = "C.UTF-8";
    environment["LANGUAGE"] = "sv:nl_BE:de";
    check_says(output({"rules", "kachuful"}), {"schoppen"});
    environment["LANGUAGE"] = "en_GB:de";
    check_says(output({"rules", "kachuful"}), {"spades"});
}

TEST_CASE_FIXTURE(Terminal, "games are found by the name of their rules in any letter case") {
    Database history(history_file);
    store(history, sample_game(house_rules("name = 'Ömas Regeln'\nhands.list = [1, 2, 3]")));
    store(history, sample_game());
    CHECK(each(json({"history", "--rules", "ömas regeln"})["games"], "id") == Json::array({1}));
    CHECK(json({"history", "--rules", "omas regeln"})["games"].empty());
}

TEST_CASE_FIXTURE(Terminal, "a bonus that does not count is pointed out") {
    home.write("game.csv", "round,cards,player,bid,tricks,bonus\n1,4,Ann,2,1,-10\n1,4,Ben,3,3,30\n");
    const Finished finished = run({"score", "game.csv", "--rules", "skull-king"});
    CHECK(finished.status == 0);
    check_says(finished.err, {"line 2, round 1: Ann missed the bid, so the bonus of -10 does not count"});
    CHECK(finished.err.find("Ben") == std::string::npos);
}

TEST_CASE_FIXTURE(Terminal, "Skull King is not advised for two, who need a third hand that takes tricks") {
    check_says(output({"rules", "skull-king"}), {"Best for 3 to 8 players"});
}

}  // namespace
}  // namespace ohhell::test
