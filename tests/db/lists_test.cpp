#include <set>

#include "tests/db/history_file.hpp"

namespace ohhell::test {
namespace {

Strings remembered(Database& history) {
    Strings all;
    for (const KnownPlayer& player : known_players(history)) all.push_back(player.name.text());
    return all;
}

Strings seated_in(const SavedGame& saved) {
    Strings all;
    for (const Player& player : saved.game().players) all.push_back(player.name.text());
    return all;
}

TEST_CASE_FIXTURE(OpenHistory, "ann is Ann, in any alphabet and any Unicode form") {
    const Strings first{"Ann", "Émile", "Zoë", "Σοφία"};
    seat(history, first);
    const SavedGame second = seat(history, {" ann ", "éMILE", "ZOE\u0308", "ΣΟΦΊΑ"});
    CHECK(seated_in(second) == first);
    CHECK(seated_in(load_game(history, second.id)) == first);
    CHECK(remembered(history) == first);
}

TEST_CASE_FIXTURE(OpenHistory, "names are kept exactly as typed") {
    const Strings typed{"Zoë", "Zoe", "李明", "O'Neil", "R&D <b>", "\"a\" \\ %s {}", "007", "🃏"};
    const GameId id = seat(history, typed).id;
    Database restarted(file);
    CHECK(seated_in(load_game(restarted, id)) == typed);
    CHECK(remembered(restarted) == typed);
    CHECK(count_games(restarted, {.players = named({"o'neil"})}) == 1);
}

TEST_CASE_FIXTURE(OpenHistory, "those who played last are offered first") {
    seat(history, {"Ann", "Ben"});
    seat(history, {"Cy", "Ben"});
    CHECK(remembered(history) == Strings{"Ben", "Cy", "Ann"});
}

TEST_CASE_FIXTURE(OpenHistory, "a player keeps one colour, and no two at a table share one") {
    const Strings dozen{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"};
    const auto colours = seat(history, dozen).colours;
    CHECK(std::set(colours.begin(), colours.end()).size() == 12);
    CHECK(seat(history, {"L", "B"}).colours == std::vector{colours[11], colours[1]});

    // A thirteenth player must have somebody's colour, and meets that somebody at one of these tables.
    seat(history, {"M", "L"});
    for (const std::string& other : dozen) {
        const auto pair = seat(history, {other, "M"}).colours;
        CHECK(pair[0] != pair[1]);
        CHECK(static_cast<std::size_t>(pair[1]) < player_colours);
    }
}

struct FourGames : OpenHistory {
    FourGames() {
        seat(history, {"Ann", "Ben"}, days_later(2));
        store(history, sample_game(), evening);
        seat(history, {"Cy", "Dee"}, days_later(5));
        seat(history, {"Ben", "Ann"}, days_later(2));
    }
};

TEST_CASE_FIXTURE(FourGames, "games are listed newest first, a stretch at a time") {
    CHECK(ids_of(list_games(history)) == Numbers{3, 4, 1, 2});
    CHECK(ids_of(list_games(history, {}, {1, 2})) == Numbers{4, 1});
    CHECK(ids_of(list_games(history, {}, {.skip = 3})) == Numbers{2});
    CHECK(list_games(history, {}, {.most = 0}).empty());
}

TEST_CASE_FIXTURE(FourGames, "games are found by their players and their state") {
    CHECK(ids_of(list_games(history, {.players = named({"cy"})})) == Numbers{3, 2});
    CHECK(ids_of(list_games(history, {.players = named({"Cy", "Ann"})})) == Numbers{2});
    CHECK(count_games(history, {.players = named({"Nobody"})}) == 0);
    CHECK(ids_of(list_games(history, {.only_unfinished = true})) == Numbers{3, 4, 1});
}

TEST_CASE_FIXTURE(FourGames, "a table's last game is one of exactly those players") {
    CHECK(last_game_of(history, named({"ann", "ben"})) == GameId{4});
    CHECK(last_game_of(history, named({"Cy", "Ben", "Ann"})) == GameId{2});
    CHECK_FALSE(last_game_of(history, named({"Ann", "Cy"})));
}

TEST_CASE_FIXTURE(OpenHistory, "since a day means since local midnight, and a paper game keeps its date") {
    seat(history, {"Ann", "Ben"}, evening);
    seat(history, {"Ann", "Ben"});
    sql("UPDATE games SET started_at = unixepoch('2026-03-02'), started_precision = 'day' WHERE id = 2");
    const GameFilter since{.since = When::on_day(2026, 3, 2)};
    SUBCASE("in Tokyo, 19:30 UTC is already the next day") {
        const WithVariable zone("TZ", "JST-9");
        CHECK(ids_of(list_games(history, since)) == Numbers{2, 1});
    }
    SUBCASE("in Los Angeles it is not") {
        const WithVariable zone("TZ", "PST8");
        CHECK(ids_of(list_games(history, since)) == Numbers{2});
        CHECK(must(list_games(history).at(0).started).iso() == "2026-03-02");
    }
}

}  // namespace
}  // namespace ohhell::test
