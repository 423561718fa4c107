#include <filesystem>
#include "tests/cli/terminal.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(Terminal, "records prints the six records and the champions") {
    CHECK(json({"records"}) ==
          Json::parse(
              R"({"champions": [], "series": [], "records": {"highest_score": null, "biggest_comeback": null,
        "closest_finish": null, "biggest_win": null, "wins_in_a_row": null, "bids_in_a_row": null}})"));
    Database history(history_file);
    store(history, sample_game(), days_later(-100));
    Table comeback(three_hands(), 3);
    // Ann has 10, 10, 10; Ben 0, 12, 23; and Cy 10, 20, 20.
    comeback.rounds({"0/0 0/1 0/0", "1/0 2/2 0/0", "0/1 1/1 0/1"});
    store(history, comeback);
    seat(history, {"Ann", "Ben"});
    CHECK(json({"records"}) == Json::parse(R"({"records": {
        "highest_score": {"value": 31, "players": ["Ann"], "game": 1},
        "biggest_comeback": {"value": 10, "players": ["Ben"], "game": 2},
        "closest_finish": {"value": 3, "players": ["Ben"], "game": 2},
        "biggest_win": {"value": 10, "players": ["Ann"], "game": 1},
        "wins_in_a_row": {"value": 1, "players": ["Ann"], "game": 1},
        "bids_in_a_row": {"value": 3, "players": ["Ann"], "game": 1}},
        "series": [],
        "champions": [{"year": 2026, "players": ["Ben"], "wins": 1}, {"year": 2025, "players": ["Ann"], "wins": 1}]})"));
    CHECK(json({"records", "--since", "2026", "--player", "Cy",
                "--hidden"})["records"]["highest_score"]["value"] == 23);
    check_says(output({"records"}),
               {"2 games since 2025", "Biggest comeback", "behind after round 1", "won 1 of 1 game"});
}

TEST_CASE_FIXTURE(Terminal, "a history of release 1.0.0 has its records at once") {
    std::filesystem::copy_file(OHHELL_SOURCE "/tests/db/released/1.0.0.db", home / "old.db");
    // Ann won a paper game in 1998. In 2004 Ben had 10, 22 and 33, against Cy's 11 in round 1 and Dee's
    // final 24.
    CHECK(json({"records", "--db", "old.db"})["records"] == Json::parse(R"({
        "highest_score": {"value": 33, "players": ["Ben"], "game": 1},
        "biggest_comeback": {"value": 1, "players": ["Ben"], "game": 1},
        "closest_finish": {"value": 9, "players": ["Ben"], "game": 1},
        "biggest_win": {"value": 9, "players": ["Ben"], "game": 1},
        "wins_in_a_row": {"value": 1, "players": ["Ann"], "game": 3},
        "bids_in_a_row": {"value": 3, "players": ["Ben"], "game": 1}})"));
}

TEST_CASE_FIXTURE(Terminal, "a finished game is exported as a picture, and nothing else is") {
    Database history(history_file);
    store(history, sample_game());
    seat(history, {"Ann", "Ben"});
    CHECK(json({"export", "one.PNG", "--game", "1"})["games"] == 1);
    // The signature of a PNG file, and in its header a width of 1080.
    const std::string png = bytes_in(home / "one.PNG");
    CHECK(png.starts_with("\x89PNG"));
    CHECK(png.substr(18, 2) == "\x04\x38");
    check_fails(1, {"export", "all.png"}, {"--game"});
    check_fails(1, {"export", "two.png", "--game", "2"}, {"not finished"});
    CHECK_FALSE(exists(home / "two.png"));
}

}  // namespace ohhell::test
