#include <SQLiteCpp/SQLiteCpp.h>

#include <string>

#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

/// This computer and another have the same game, with nothing entered.
struct SharedGame : Terminal {
    SharedGame() {
        Database history(history_file);
        seat(history, {"Ann", "Ben", "Cy"});
        copy_file(history_file, home / "other.db");
    }

    static void bid_in(const std::filesystem::path& file, Participant who, int number) {
        Database history(file);
        SavedGame saved = load_game(history, GameId{1});
        save_bid(history, saved, who, number);
    }
    void export_other() const {
        CHECK(run({"--db", "other.db", "export", "other.json", "--game", "1"}).status == 0);
    }
    [[nodiscard]] Json first_bids(const std::string& id) const {
        return json({"show", id}).at("games").at(0).at("rounds").at(0).at("bids");
    }
};

TEST_CASE_FIXTURE(SharedGame, "import lists a continued game as updated") {
    bid_in(home / "other.db", ann, 1);
    export_other();
    CHECK(output({"import", "other.json", "--dry-run"}) ==
          "0 games would be added. 1 game would be updated.\n");
    CHECK(json({"import", "other.json"}) == Json::parse(R"({"added": [], "updated": [1], "skipped": []})"));
    CHECK(first_bids("1") == Json::parse("[1, null, null]"));
    CHECK(json({"import", "other.json"}) == Json::parse(R"({"added": [], "updated": [], "skipped": [1]})"));
}

TEST_CASE_FIXTURE(SharedGame, "import says when both changed a game, and the user chooses the version") {
    bid_in(history_file, ann, 0);
    bid_in(home / "other.db", ann, 1);
    export_other();
    const Finished first = run({"import", "other.json", "--json"});
    check_says(first.err, {"Game 1 differs here and in the file", "--prefer-file"});
    CHECK(Json::parse(first.out).at("diverged") == Json::parse(R"([{"ours": 1, "theirs": 2}])"));
    CHECK(each(json({"history"}).at("games"), "id") == Json::parse("[1]"));

    CHECK(json({"import", "other.json", "--prefer-file"}).at("updated") == Json::parse("[2]"));
    CHECK(each(json({"history"}).at("games"), "id") == Json::parse("[2]"));
    CHECK(first_bids("2") == Json::parse("[1, null, null]"));
}

TEST_CASE_FIXTURE(SharedGame, "restore names a damaged game, and goes ahead only with --force") {
    SQLite::Database((home / "other.db").string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE entries SET entry = 'x'");
    check_fails(1, {"restore", "other.db"}, {"other.db holds damaged games", "Game 1:", "--force"});
    CHECK(run({"verify"}).status == 0);
    CHECK(json({"restore", "other.db", "--force"}).at("games") == 1);
    CHECK(run({"verify"}).status == 1);
}

TEST_CASE_FIXTURE(SharedGame, "a backup is a history that commands can read, and they leave it as it was") {
    CHECK(run({"backup", "copy.db"}).status == 0);
    const std::string before = bytes_in(home / "copy.db");
    CHECK(each(json({"--db", "copy.db", "history"}).at("games"), "id") == Json::parse("[1]"));
    CHECK(json({"--db", "copy.db", "export", "game.json", "--game", "1"}).at("games") == 1);
    CHECK((bytes_in(home / "copy.db") == before));
}

}  // namespace
}  // namespace ohhell::test
