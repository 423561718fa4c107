#include <nlohmann/json.hpp>
#include "db/formats/json/entry_json.hpp"

#include "db/store/available_rules.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "tests/db/history_file.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/random_rules.hpp"

namespace ohhell::test {
namespace {

constexpr const char* stored_hands =
    "SELECT round, participant, cards, bid, tricks, points, hooked FROM round_results ORDER BY round, "
    "participant";

/// What the stored results must be, worked out afresh from the whole game.
void require_results_match(OpenHistory& place, const Table& table) {
    const Game& game = table.game();
    const Scoreboard board(game);
    Numbers hands;
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        const Round& round = game.rounds[i];
        for (const Participant who : game.participants()) {
            const Hand* hand = round.hand_of(who);
            if (!round.closed || hand == nullptr) continue;
            hands.insert(hands.end(),
                         {number_of(round_at(i)), static_cast<int>(who), round.cards,
                          hand->has_no_bid ? -1 : must(hand->bid), must(hand->tricks),
                          must(board.score(round_at(i), who)).points, was_hooked(game, round, who) ? 1 : 0});
        }
    }
    require(place.ask(stored_hands) == hands, "the stored hands are the log's");
    require(place.ask("SELECT rank FROM game_results ORDER BY participant") == table.ranks(),
            "the stored ranks are the log's");
    const GameSummary summary = list_games(place.history).at(0);
    require(totals_of(summary) == table.totals(), "the stored totals are the log's");
    require(summary.finished == game.finished() && summary.rounds_played == game.rounds_played() &&
                summary.rounds_planned == count_of(game.rounds),
            "the stored progress is the log's");
}

Strings names_of(const std::vector<Rules>& sets) {
    Strings all;
    for (const Rules& rules : sets) all.push_back(rules.name);
    return all;
}

TEST_CASE("what is saved loads equal, and the stored results are the log's after every entry") {
    check_property(20, [] {
        OpenHistory place;
        // Thousands of commits; whether one reaches the disk is tested elsewhere.
        place.history.write(
            [](SQLite::Database& database) { database.exec("COMMIT; PRAGMA synchronous = OFF; BEGIN"); });
        Table table = random_table();
        SavedGame saved = store(place.history, table);
        std::size_t written = 1;
        play_out(table, [&](const Table& played) {
            for (; written < played.entries().size(); ++written) {
                append_entry(place.history, saved, played.entries()[written], evening);
            }
            require_results_match(place, played);
            if (one_in(20)) saved = load_game(place.history, saved.id);
            require(saved.log == played.log(), "the saved game is the one played");
        });
        Database reopened(place.file);
        const SavedGame loaded = load_game(reopened, saved.id);
        require(loaded.log == table.log(), "the loaded game is the one played");
        require(loaded.revision == saved.revision && loaded.colours == saved.colours &&
                    loaded.started == saved.started && loaded.finished == saved.finished,
                "all else loads equal");
    });
}

TEST_CASE_FIXTURE(OpenHistory, "the results of a game worked by hand") {
    store(history, sample_game());
    CHECK(ask("SELECT points FROM round_results ORDER BY round, participant") ==
          Numbers{10, 0, 10, 10, 12, 0, 11, 0, 11});
    CHECK(ask("SELECT participant FROM round_results WHERE hooked ORDER BY round") == Numbers{2, 0, 1});
    CHECK(ask("SELECT total, rank FROM game_results ORDER BY participant") == Numbers{31, 1, 12, 3, 21, 2});
}

TEST_CASE_FIXTURE(OpenHistory, "a tie is stored as a win for both") {
    Table table(house_rules("hands.list = [1]"), 3);
    table.round("0/0 0/1 0/0");
    store(history, table);
    CHECK(ask("SELECT rank FROM game_results ORDER BY participant") == Numbers{1, 3, 1});
}

TEST_CASE_FIXTURE(OpenHistory, "after a restart, no bid is still no bid, and a bid of 0 is one") {
    SavedGame saved = seat(history, {"Ann", "Ben", "Cy"});
    save_bid(history, saved, ann, 0);
    Database restarted(file);
    const Round round = load_game(restarted, saved.id).game().rounds.front();
    CHECK(round.hand_of(ann)->bid == 0);
    CHECK(round.hand_of(ben)->bid == std::nullopt);
    CHECK(round.hand_of(ann)->tricks == std::nullopt);
    CHECK(ask("SELECT count(*) FROM round_results") == Numbers{0});
}

TEST_CASE_FIXTURE(OpenHistory, "after a restart, a finished round does not come up again") {
    Table table(three_hands(), 3);
    table.round("0/0 0/1 0/0");
    const GameId id = store(history, table).id;
    Database restarted(file);
    const Game game = load_game(restarted, id).game();
    CHECK(game.current_round() == RoundNumber{2});
    CHECK(game.rounds.at(1).awaited(Phase::bid) == ben);
}

TEST_CASE_FIXTURE(OpenHistory, "undo reopens a finished game, and redo works after a restart") {
    SavedGame saved = store(history, sample_game());
    CHECK(saved.finished == evening);
    append_entry(history, saved, Undo{}, days_later(1));
    CHECK_FALSE(saved.finished);
    CHECK(totals_of(list_games(history).at(0)) == Numbers{20, 12, 10});

    Database restarted(file);
    saved = load_game(restarted, saved.id);
    CHECK(saved.touched == days_later(1));
    append_entry(restarted, saved, Redo{}, days_later(2));
    CHECK(load_game(history, saved.id).finished == days_later(2));
    CHECK(totals_of(list_games(history).at(0)) == Numbers{31, 12, 21});
}

TEST_CASE_FIXTURE(OpenHistory, "a correction changes the totals, but not when the game ended") {
    const Table table = sample_game();
    SavedGame saved = store(history, table);
    append_entry(history, saved, must(referee(saved.game(), table.correction(1, "0/1 0/0 0/0"))),
                 days_later(3));
    CHECK(totals_of(list_games(history).at(0)) == Numbers{21, 22, 21});
    CHECK(load_game(history, saved.id).finished == evening);
}

TEST_CASE_FIXTURE(OpenHistory, "typing the same bid again stores nothing") {
    SavedGame saved = seat(history, {"Ann", "Ben"});
    save_bid(history, saved, ann, 1);
    save_bid(history, saved, ann, 1);
    CHECK(ask("SELECT count(*) FROM entries") == Numbers{2});
}

TEST_CASE_FIXTURE(OpenHistory, "every game has an identity of its own, which is never used again") {
    seat(history, {"Ann", "Ben"});
    seat(history, {"Ann", "Ben"});
    CHECK(ask("SELECT count(DISTINCT uuid), min(length(uuid)) FROM games") == Numbers{2, 36});
    sql("PRAGMA foreign_keys = ON; DELETE FROM games WHERE id = 2");
    CHECK(seat(history, {"Ann", "Ben"}).id == GameId{3});
    CHECK(failure_of([&] { static_cast<void>(load_game(history, GameId{2})); }) == Cause::no_such_game);
}

TEST_CASE("the stored form of every kind of entry stays readable") {
    const RoundNumber first{1};
    const Round full{2, ben, {{ann, 1, 2, 30, -5}, {ben}}, Trump{"hearts"}, true, true, true};
    const std::vector<std::pair<std::string, Entry>> stored{
        {R"("undo")", Undo{}},
        {R"("redo")", Redo{}},
        {R"([{"event":{"amount":-5,"kind":"adjusted","note":"revoke","other":2,"round":1,"who":1}}])",
         Step{MoveKind::adjust, {Event{Event::Kind::adjusted, first, ben, cy, -5, "revoke"}}}},
        {R"([{"joined":{"name":"Zoë","starting_score":10}},{"seated":{"clockwise":[1,0]}}])",
         Step{MoveKind::open_game, {Joined{{must(Name::parse("Zoë")), 10}}, Seated{{ben, ann}}}}},
        {R"([{"planned":{"first":1,"rounds":[{"cards":3,"hands":[{"who":0}]}]}}])",
         Step{MoveKind::open_game, {Planned{first, {Round{.cards = 3, .hands = {{ann}}}}}}}},
        {R"([{"entered":{"call":"bid","number":0,"round":1,"who":2}},{"bid-withdrawn":{"round":1,"who":1}}])",
         Step{MoveKind::enter, {Enter{first, cy, Phase::bid, 0}, BidWithdrawn{first, ben}}}},
        {R"([{"entered":{"call":"tricks","number":11,"round":1,"who":0}},{"closed":{"round":1}}])",
         Step{MoveKind::enter, {Enter{first, ann, Phase::tricks, 11}, RoundClosed{first}}}},
        {R"([{"trump":{"round":1,"trump":"none"}},{"bonus":{"points":-5,"round":1,"who":0}},{"ended":{}}])",
         Step{MoveKind::call_trump, {CallTrump{first, {}}, GiveBonus{first, ann, -5}, EndGame{}}}},
        {R"([{"written":{"contents":{"cards":2,"closed":true,"dealer":1,"forehead":true,"hands":[{"adjustment":-5,)"
         R"("bid":1,"bonus":30,"tricks":2,"who":0},{"who":1}],"tie_break":true,"trump":"hearts"},"round":1}}])",
         Step{MoveKind::write_round, {RoundWritten{first, full}}}}};
    for (const auto& each : stored) {
        CAPTURE(each.first);
        CHECK(entry_from_json(each.first) == each.second);
        CHECK(nlohmann::json::parse(entry_to_json(each.second)) == nlohmann::json::parse(each.first));
    }
}

TEST_CASE_FIXTURE(OpenHistory, "changing or deleting a rule set leaves a stored game as it was") {
    Rules ours = house_rules(
        "name = 'Ours'\nhands.list = [1, 2, 3]\nscoring.made = '5 + bid'\nscoring.missed = '-off'");
    save_rule_set(history, ours);
    const GameId id = store(history, sample_game(saved_rule_sets(history).at(0))).id;
    SUBCASE("changed") {
        ours.scoring.made = Formula("100");
        save_rule_set(history, ours);
        CHECK(saved_rule_sets(history).at(0).scoring.made == Formula("100"));
    }
    SUBCASE("deleted") {
        delete_rule_set(history, "OURS");
        CHECK(saved_rule_sets(history).empty());
    }
    // 5 + 5 + 6; −1 + 7 − 1; 5 − 1 + 6
    const Numbers totals{16, 5, 10};
    Database restarted(file);
    CHECK(totals_of(list_games(restarted).at(0)) == totals);
    const Scoreboard board(load_game(restarted, id).game());
    CHECK(Numbers{board.standing(ann).total, board.standing(ben).total, board.standing(cy).total} == totals);
}

TEST_CASE_FIXTURE(OpenHistory, "a rule set's name is one in any letter case, and renaming leaves no twin") {
    for (const std::string name : {"Émile", "Zoo", "émile"})
        save_rule_set(history, house_rules("name = '" + name + "'"));
    CHECK(names_of(saved_rule_sets(history)) == Strings{"Zoo", "émile"});
    save_rule_set(history, house_rules("name = 'Attic'"), "zoo");
    CHECK(names_of(saved_rule_sets(history)) == Strings{"Attic", "émile"});
}

TEST_CASE_FIXTURE(OpenHistory, "a rule set that cannot be read is left out and left alone") {
    save_rule_set(history, three_hands());
    sql("INSERT INTO rule_sets VALUES ('broken', '[')");
    CHECK(names_of(saved_rule_sets(history)) == Strings{"Three hands"});
    CHECK(ask("SELECT count(*) FROM rule_sets") == Numbers{2});
}

TEST_CASE_FIXTURE(OpenHistory, "any rule set that can be saved loads equal") {
    check_property(30, [&] {
        const Rules rules = random_rules(4);
        save_rule_set(history, rules);
        const std::vector<Rules> loaded = saved_rule_sets(history);
        delete_rule_set(history, rules.name);
        require(loaded == std::vector{rules}, "it loads equal");
    });
}

TEST_CASE_FIXTURE(OpenHistory, "the family's own rules stand between the core six and the relatives") {
    save_rule_set(history, three_hands());
    const std::vector<Preset> shelf = available_rules(&history);
    REQUIRE(shelf.size() == 21);
    CHECK(Strings{shelf[5].id, shelf[6].id, shelf[7].id} ==
          Strings{"satans-bridge", "Three hands", "nomination-whist"});
    CHECK(available_rules(nullptr).size() == 20);
}

}  // namespace
}  // namespace ohhell::test
