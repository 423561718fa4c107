#include "tests/cli/terminal.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(Terminal, "games come in once, go out in four forms, and are backed up and restored") {
    home.write("game.csv", sample_sheet);
    CHECK(json({"import", "game.csv", "--dry-run"})["added"].size() == 1);
    CHECK(json({"import", "game.csv", "--who", "cy==1+1"}) ==
          Json::parse(R"({"added": [1], "updated": [], "skipped": []})"));
    check_says(run({"import", "game.csv"}).err, {"Skipped, since the history has it", "Ann 31"});

    for (const std::string file : {"all.json", "all.csv", "ALL.XLSX"}) {
        check_says(output({"export", file}), {"1 game written"});
        CHECK(json({"score", file})["games"][0]["players"] == json({"show", "1"})["games"][0]["players"]);
    }
    check_says(bytes_in(home / "all.csv"), {",'=1+1,"});
    check_says(output({"export", "one.pdf", "--game", "1", "--paper", "letter"}), {"one.pdf"});
    check_says(text_of_pdf(home / "one.pdf"),
               {"Ann wins with 31", "By 10 points", "=1+1", "2nd", "made 3 of 3 bids",
                "The rules: Traditional", "10 plus the bid"});
    check_says(facts_of_pdf(home / "one.pdf"), {"612 x 792"});

    check_says(output({"backup", "copy.db"}), {"1 game"});
    home.write("old.csv", "year,Ann,Ben\n1998,5,6\n");
    CHECK(json({"import", "old.csv"})["added"] == Json{2});
    CHECK(json({"show", "2"})["games"][0]["rounds"].empty());
    check_says(output({"restore", "copy.db"}), {"1 game restored", "before-restore"});
    CHECK(json({"verify"}) == Json::parse(R"({"sound": true, "games": 1, "damaged_games": []})"));
}

TEST_CASE_FIXTURE(Terminal, "a blank sheet has its hands and dealers, under the family's name for the game") {
    write_settings("game_name = 'Oh Darn!'");
    CHECK(output({"blank", "sheet.pdf", "--players", "Zoë,R&D <b>,Cy", "--rules", "short"}).empty());
    check_says(text_of_pdf(home / "sheet.pdf"), {"Oh Darn!", "Zoë", "R&D <b>", "10 plus the bid"});
    check_says(facts_of_pdf(home / "sheet.pdf"), {"(A4)"});
}

TEST_CASE_FIXTURE(Terminal, "a rules file finds its games in the history, and makes a blank sheet") {
    home.write("game.csv", sample_sheet);
    home.write("ours.toml", "[hands]\nlist = [1, 2, 3]");
    CHECK(json({"import", "game.csv", "--rules", "ours.toml"})["added"] == Json{1});
    CHECK(json({"history", "--rules", "ours.toml"})["games"].size() == 1);
    CHECK(json({"blank", "a.pdf", "--players", "A,B", "--rules", "ours.toml"})["rounds"] == 3);
}

TEST_CASE_FIXTURE(Terminal, "rules that the points show are told, and saved if asked") {
    home.write("game.csv", "round,player,bid,tricks,points\n1,Ann,1,1,6\n1,Ben,2,0,-2\n1,Cy,0,1,-1\n");
    check_says(run({"import", "game.csv", "--save-rules", "Gran’s"}).err,
               {"The points show these rules", "5 plus the bid"});
    check_says(output({"rules", "gran’s"}), {"minus 1 for each trick off"});
}

TEST_CASE_FIXTURE(Terminal, "what cannot be imported, exported or restored is explained") {
    home.write("slip.csv", "date,round,player,bid,tricks\n03/04/2026,1,Ann,0,1\n,1,Ben,0,0\n");
    check_fails(1, {"import", "slip.csv"}, {"line 2", "--dates day-first", "Nothing imported"});
    CHECK(json({"score", "slip.csv", "--dates", "month-first"})["games"][0]["started"] == "2026-03-04");
    check_fails(2, {"import", "slip.csv", "--dates", "sideways"}, {"--dates"});
    check_fails(1, {"export", "all.doc"}, {".csv, .xlsx, .json, .pdf or .png"});
    check_fails(1, {"export", "one.csv", "--game", "9"}, {"There is no game 9"});
    check_fails(1, {"export", "nowhere/all.xlsx"}, {"Cannot write nowhere/all.xlsx"});
    check_fails(1, {"backup", utf8_of(history_file)}, {"the history itself"});
    check_fails(1, {"backup", "slip.csv"}, {"slip.csv", "not replaced"});
    check_fails(1, {"restore", "slip.csv"}, {"slip.csv cannot be restored", "Nothing has been changed"});
}

}  // namespace ohhell::test
