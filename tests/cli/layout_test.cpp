#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

Json first_totals(const Json& result) {
    return each(result.at("games").at(0).at("players"), "total");
}

TEST_CASE_FIXTURE(Terminal, "a sheet in doubt says how to answer, and its saved layout reads it and others") {
    home.write("one.csv", "Cards,Ann,Ben,Pot\n3,11,0,10\n2,21,12,20\n1,21,22,30\n2,32,22,40\n");
    home.write("two.csv", "Cards,Ann,Ben,Cy,Pot\n2,11,0,10,10\n1,21,10,10,20\n");
    check_fails(1, {"score", "one.csv", "--save-layout", "ours.toml"},
                {"“Pot” in D1 may be a player", "--layout"});
    std::string layout = bytes_in(home / "ours.toml");
    layout.erase(layout.find("[[table]]"));
    home.write(
        "ours.toml",
        layout +
            "[[table]]\ncards = 'A2'\nplayer = ['B1', 'C1']\ntotal = ['B2', 'C2']\nnot_players = ['Pot']\n");

    CHECK(first_totals(json({"score", "one.csv", "--layout", "ours.toml"})) == Json{32, 22});
    CHECK(json({"import", "one.csv", "two.csv", "--layout", "ours.toml"}).at("added") == Json{1, 2});
    CHECK(first_totals(json({"show", "2"})) == Json{21, 10, 10});
}

TEST_CASE_FIXTURE(Terminal, "the layout in the manual reads the sheet in its picture") {
    const std::string manual = bytes_in(OHHELL_SOURCE "/docs/layouts.md");
    const std::size_t start = manual.find("[[table]]\n");
    home.write("ours.toml", manual.substr(start, manual.find("```", start) - start));
    home.write("lake.csv",
               "At the lake\n,4,,3\nAnn,2,2,0,1\n,,12,,13\nBen,1,2,2,2\n,,2,,14\nCy,0,0,0,0\n,,10,,20\n");
    CHECK(first_totals(json({"score", "lake.csv", "--layout", "ours.toml"})) == Json{13, 14, 20});
}

TEST_CASE_FIXTURE(Terminal,
                  "a layout is never saved over the sheet or the history, and a faulty one names its line") {
    home.write("game.csv", sample_sheet);
    check_fails(1, {"score", "game.csv", "--save-layout", "./game.csv"}, {"overwrite the sheet"});
    CHECK(bytes_in(home / "game.csv") == sample_sheet);
    check_fails(1, {"import", "game.csv", "--save-layout", utf8_of(history_file)}, {"history"});
    CHECK(json({"import", "game.csv"}).at("added") == Json{1});

    home.write("bad.toml", "[[table]]\nrounds = 'sideways'\n");
    check_fails(1, {"score", "game.csv", "--layout", "bad.toml"},
                {"bad.toml, line 2", "“rounds”", "\"across\""});
}

TEST_CASE_FIXTURE(Terminal, "points that differ are the rules', or with a flag the sheet's") {
    home.write("slip.csv", "rules,round,player,bid,tricks,points\ntraditional,1,Ann,1,1,12\n,1,Ben,1,0,0\n");
    check_says(run({"score", "slip.csv"}).err, {"Ann has “12”", "--keep-points"});
    CHECK(first_totals(json({"score", "slip.csv"})) == Json{11, 0});
    CHECK(first_totals(json({"score", "slip.csv", "--keep-points"})) == Json{12, 0});
}

TEST_CASE_FIXTURE(Terminal, "--game-name takes a BG Stats game, and may stand before the file") {
    home.write(
        "plays.json",
        R"({"games": [{"id": 1, "name": "Whist"}], "players": [{"id": 8, "name": "Ann"}, {"id": 9, "name": "Ben"}],
        "plays": [{"gameRefId": 1, "playerScores": [{"playerRefId": 8, "score": "1"}, {"playerRefId": 9, "score": "2"}]}]})");
    check_fails(1, {"score", "plays.json"}, {"“Whist”", "--game-name"});
    CHECK(first_totals(json({"score", "--game-name", "Rummy", "--game-name", "Whist", "plays.json"})) ==
          Json{1, 2});
}

}  // namespace

}  // namespace ohhell::test
