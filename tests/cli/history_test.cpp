#include <SQLiteCpp/SQLiteCpp.h>

#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

struct TwoGames : Terminal {
    Database history{history_file};
    SavedGame finished = store(history, sample_game());
    SavedGame in_play = seat(history, {"Zoë", "Ann"}, days_later(7));

    [[nodiscard]] Json listed(Strings options) const {
        options.insert(options.begin(), "history");
        return each(json(options).at("games"), "id");
    }
    void change_file(const std::string& sql) const {
        SQLite::Database(history_file.string(), SQLite::OPEN_READWRITE).exec(sql);
    }
};

TEST_CASE_FIXTURE(Terminal, "an empty history lists nothing and says what comes next") {
    const Finished finished = run({"history"});
    CHECK(finished.status == 0);
    CHECK(finished.out.empty());
    check_says(finished.err, {"No games yet"});
    CHECK(json({"history"}) == Json::parse(R"({"format": 1, "games": []})"));
}

TEST_CASE_FIXTURE(TwoGames, "history lists games newest first, without their rounds") {
    CHECK(json({"history"}) == Json::parse(R"({"format": 1, "games": [
        {"id": 2, "started": "2026-03-08T19:30:00Z", "rules": "Three hands", "finished": false,
         "players": [{"name": "Zoë", "total": 0, "rank": 1}, {"name": "Ann", "total": 0, "rank": 1}]},
        {"id": 1, "started": "2026-03-01T19:30:00Z", "rules": "Three hands", "finished": true,
         "players": [{"name": "Ann", "total": 31, "rank": 1}, {"name": "Ben", "total": 12, "rank": 3},
                     {"name": "Cy", "total": 21, "rank": 2}]}]})"));
    CHECK(output({"history"}) == R"(Id  When        Rules        Players       Winner
 2  8 Mar 2026  Three hands  Zoë, Ann      round 1 of 3
 1  1 Mar 2026  Three hands  Ann, Ben, Cy  Ann 31
)");
}

TEST_CASE_FIXTURE(TwoGames, "history takes a player, a date and a limit") {
    CHECK(listed({"--player", "ZOË"}) == Json::array({2}));
    CHECK(listed({"--player", "Nobody"}) == Json::array());
    CHECK(listed({"--since", "2026-03-02"}) == Json::array({2}));
    CHECK(listed({"--since", "2026"}) == Json{2, 1});
    CHECK(listed({"--limit", "1"}) == Json::array({2}));
    CHECK(listed({"--player", "ben", "--limit", "1"}) == Json::array({1}));
    check_says(run({"history", "--since", "2027"}).err, {"No games match"});
    check_fails(1, {"history", "--since", "03/04/2026"}, {"--since", "ambiguous"});
    check_fails(1, {"history", "--since", "lately"}, {"lately", "not a date"});
    check_fails(1, {"history", "--player", " "}, {"--player", "empty"});
}

TEST_CASE_FIXTURE(TwoGames, "the table's dates are local, and JSON's are UTC") {
    environment["TZ"] = "JST-9";
    check_says(output({"history"}), {"2 Mar 2026"});
    CHECK(json({"show", "1"}).at("games").at(0).at("started") == "2026-03-01T19:30:00Z");
}

TEST_CASE_FIXTURE(TwoGames, "show prints a stored game as score prints its sheet") {
    home.write("game.csv", sample_sheet);
    const Json shown = json({"show", "1"}).at("games").at(0);
    CHECK(shown.at("id") == 1);
    CHECK(each(shown.at("rounds"), "forbidden") == Json{1, nullptr, 1});
    CHECK(each(shown.at("rounds"), "points") == Json::parse("[[10, 0, 10], [10, 12, 0], [11, 0, 11]]"));
    CHECK(shown.at("rounds") == json({"score", "game.csv"}).at("games").at(0).at("rounds"));
    check_says(output({"show", "1"}), {"Ann wins with 31", "1 Mar 2026", "✗ 1/0"});
    check_fails(1, {"show", "3"}, {"no game 3"});
}

TEST_CASE_FIXTURE(Terminal,
                  "a game ended early is finished, with its whole plan and no points for half a round") {
    Table table(preset("short"), 3);
    table.round("0/0 0/1 0/0");
    table.bids({0, 2, 1});
    table.took(ben, 2);
    table.play(EndGame{});
    Database history(history_file);
    store(history, table);

    const Json game = json({"show", "1"}).at("games").at(0);
    CHECK(game.at("rules") == "short");
    CHECK(game.at("finished") == true);
    CHECK(each(game.at("players"), "total") == Json{10, 0, 10});
    CHECK(each(game.at("rounds"), "cards") == Json{1, 2, 3, 4, 5, 6, 7, 8, 9});
    CHECK(game.at("rounds").at(1).at("points") == Json::parse("[null, null, null]"));
    check_says(output({"show", "1"}), {"Ann and Cy win with 10", "ended early"});
}

TEST_CASE_FIXTURE(TwoGames, "a damaged game is reported, and the other still shows") {
    change_file("UPDATE entries SET entry = 'x' WHERE game = 2");
    check_fails(1, {"show", "2", "--json"}, {"damaged", "other games"});
    check_says(output({"show", "1"}), {"Ann wins with 31"});
    CHECK(listed({}) == Json{2, 1});
}

TEST_CASE_FIXTURE(TwoGames, "a game with a rule that this release does not know is called newer") {
    change_file("UPDATE games SET rules_toml = rules_toml || 'jokers = 2' WHERE id = 2");
    check_fails(1, {"show", "2"}, {"This game is from a newer Oh Hell", "other games"});
    check_fails(1, {"verify"}, {"This history is from a newer Oh Hell", "Game 2 is from"});
    check_says(run({"export", "all.json"}).err, {"from a newer Oh Hell: game 2"});

    std::string exported = bytes_in(home / "all.json");
    exported.insert(exported.find("lowest_wins"), "jokers = 2\\n");
    home.write("newer.json", exported);
    check_fails(1, {"import", "newer.json"}, {"from a newer version"});
}

TEST_CASE_FIXTURE(TwoGames, "a history that cannot be used is explained and left untouched") {
    std::string cause;
    SUBCASE("newer") {
        change_file("PRAGMA user_version = 999");
        cause = "newer";
    }
    SUBCASE("another program's") {
        change_file("PRAGMA application_id = 1");
        cause = "not an Oh Hell history";
    }
    SUBCASE("cut short") {
        std::filesystem::resize_file(history_file, 10'000);
        cause = "damaged";
    }
    const std::string before = bytes_in(history_file);
    check_fails(1, {"history", "--json"}, {cause, history_file.string(), "untouched"});
    check_fails(1, {"show", "1"}, {cause});
    CHECK((bytes_in(history_file) == before));
    // A preset needs no history.
    home.write("game.csv", sample_sheet);
    check_says(output({"score", "game.csv", "--rules", "short"}), {"Ann wins with 31"});
}

}  // namespace
}  // namespace ohhell::test
