#include "db/store/game_writes.hpp"
#include "db/store/series.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(Terminal, "stats counts finished games") {
    CHECK(json({"stats"}) == Json::parse(R"({"players": []})"));
    Database history(history_file);
    store(history, sample_game());
    seat(history, {"Ann", "Ben"});
    CHECK(json({"stats"})["players"][0] ==
          Json::parse(R"({"name": "Ann", "games": 1, "wins": 1, "rounds": 3, "made": 3, "rating": 1016})"));
    const Json bens = json({"stats", "--player", "ben"})["players"];
    CHECK(each(bens, "made") == Json{1});
    CHECK(each(bens, "too_many") == Json{2});
    check_says(output({"stats", "--player", "Ben"}), {"33% of 3", "Against Ann"});
    CHECK(json({"stats", "--since", "2027"})["players"].empty());
    check_fails(1, {"stats", "--player", "Zed"}, {"Nobody called “Zed”"});
}

TEST_CASE_FIXTURE(Terminal, "history takes every filter of the window") {
    Database history(history_file);
    const GameId first = store(history, sample_game(), days_later(-400)).id;
    store(history, sample_game());
    seat(history, {"Ann", "Dee"}, days_later(1));
    set_binned(history, seat(history, {"Ann", "Ben"}).id, true);
    set_date_and_note(history, first, When::in_year(2020), "At the lake");
    put_in_series(history, first, save_series(history, {"Summer"}));
    const auto ids = [&](Strings words) {
        words.insert(words.begin(), "history");
        return each(json(words)["games"], "id");
    };
    CHECK(ids({"--player", "Ann", "--player", "Ben"}) == Json{2, 1});
    CHECK(ids({"--winner", "Ann", "--until", "2020"}) == Json{1});
    CHECK(ids({"--search", "LAKE"}) == Json{1});
    CHECK(ids({"--series", "summer"}) == Json{1});
    CHECK(ids({"--rules", "short"}).empty());
    CHECK(ids({"--bin"}) == Json{4});
}

}  // namespace ohhell::test
