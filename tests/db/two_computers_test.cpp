#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "app/session/export.hpp"
#include "app/session/import.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/backup_files.hpp"
#include "db/store/transfer.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/read_games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

struct Computer : OpenHistory {
    ImportOutcome read_sheet(const std::string& text) {
        return import_games(history, {{{folder.write("sheet.csv", text)}}});
    }
    ImportOutcome take_from(Computer& other, ExportFormat format = ExportFormat::json,
                            bool prefer_file = false) {
        export_games(other.history, folder / "stick", format);
        return import_games(history, {.files = {{folder / "stick"}}, .prefer_file = prefer_file});
    }
    void play(const Move& move, Instant at = evening, GameId id = GameId{1}) {
        SavedGame saved = load_game(history, id);
        append_entry(history, saved, must(referee(saved.game(), move)), at);
    }
    /// Release 1.0.0 gave a sheet the same fingerprint, but a random uuid.
    void make_uuids_random() const {
        sql("UPDATE games SET uuid = lower(hex(randomblob(4))) || '-0000-4000-8000-' || "
            "lower(hex(randomblob(6)))");
    }
    std::vector<GameId> all_ids() {
        std::vector<GameId> ids = game_ids(history);
        std::ranges::copy(game_ids(history, {.bin = true}), std::back_inserter(ids));
        return ids;
    }
    Numbers totals(GameId id = GameId{1}) { return totals_in(load_game(history, id).game()); }
};

struct TwoComputers {
    Computer home;
    Computer away;
};

Enter opening_bid(Participant who, int number) {
    return {round_at(0), who, Phase::bid, number};
}

/// In round 1 of the sample game, Ann and Cy make 0 for 10 each. With this, Ben makes 1 for 11 as well.
WriteRound ben_made_it() {
    WriteRound move = sample_game().correction(1, "0/0 1/1 0/0");
    move.let_fouls_stand = true;
    return move;
}

/// With this, Ann misses and loses her 10.
WriteRound ann_missed() {
    return sample_game().correction(1, "1/0 1/1 0/0");
}

TEST_CASE_FIXTURE(TwoComputers, "a change of rules reaches the other computer") {
    store(home.history, sample_game());
    away.take_from(home);
    Rules rules = three_hands();
    rules.scoring.made_zero = Formula("5");
    home.play(ChangeRules{rules});
    // Ann made two bids of 0, and Cy one.
    const Numbers rescored{21, 12, 16};
    REQUIRE(home.totals() == rescored);

    SUBCASE("with its log") {
        away.take_from(home);
        CHECK(away.totals() == rescored);
        CHECK(away.all_ids().size() == 1);
    }
    SUBCASE("in a spreadsheet, as a second version") {
        away.take_from(home, ExportFormat::csv, true);
        CHECK(away.totals(game_ids(away.history).at(0)) == rescored);
        CHECK(away.all_ids().size() == 2);
    }
    home.take_from(home, ExportFormat::csv);
    CHECK(home.all_ids().size() == 1);
}

TEST_CASE_FIXTURE(TwoComputers, "a game that was continued on the other computer is brought up to date") {
    seat(home.history, {"Ann", "Ben", "Cy"});
    away.take_from(home);
    export_games(home.history, home.folder / "stale.json", ExportFormat::json);
    KnownPlayer renamed = must(find_player(away.history, named({"Ann"})[0]));
    renamed.name = named({"Mum"})[0];
    REQUIRE(change_player(away.history, renamed));
    away.play(opening_bid(ann, 1));

    export_games(away.history, away.folder / "new.json", ExportFormat::json);
    CHECK(preview_import(home.history, {{{away.folder / "new.json"}}}).updated() == 1);
    CHECK(load_entries(home.history, GameId{1}).size() == 1);

    CHECK(home.take_from(away).updated() == 1);
    const Game game = load_game(home.history, GameId{1}).game();
    CHECK(game.rounds[0].hand_of(ann)->bid == 1);
    CHECK(game.name_of(ann) == "Ann");
    CHECK(list_backups(home.file).size() == 1);
    CHECK_FALSE(import_games(home.history, {{{home.folder / "stale.json"}}}).changes_history());
    CHECK(home.all_ids().size() == 1);
}

TEST_CASE_FIXTURE(TwoComputers, "a game that both changed is kept in both versions, and counts once") {
    store(home.history, sample_game());
    away.take_from(home);
    home.play(ben_made_it());
    away.play(ann_missed());

    const ImportedGame told = home.take_from(away).games.at(0);
    CHECK(must(told.other_version).ours == GameId{1});
    CHECK(ids_of(list_games(home.history)) == Numbers{1});
    CHECK(home.totals() == Numbers{31, 23, 21});
    CHECK(home.totals(must(told.other_version).theirs) == Numbers{21, 23, 21});
    CHECK_FALSE(home.take_from(away).changes_history());

    CHECK(home.take_from(away, ExportFormat::json, true).updated() == 1);
    CHECK(ids_of(list_games(home.history)) == Numbers{2});
    CHECK(ids_of(list_games(home.history, {.bin = true})) == Numbers{1});
    away.take_from(home);
    CHECK(ids_of(list_games(away.history)) == Numbers{1});
    CHECK(away.all_ids().size() == 2);
}

TEST_CASE_FIXTURE(TwoComputers, "a game that went over as a spreadsheet is still the same game") {
    seat(home.history, {"Ann", "Ben", "Cy"});
    home.play(opening_bid(ann, 1));
    away.take_from(home, ExportFormat::csv);
    home.play(opening_bid(ann, 0));
    CHECK_FALSE(home.take_from(away, ExportFormat::csv).changes_history());
    CHECK(away.take_from(home).updated() == 1);
    CHECK((load_entries(away.history, GameId{1}) == load_entries(home.history, GameId{1})));
}

TEST_CASE_FIXTURE(TwoComputers, "a note fills in for none, and of two notes the user is told") {
    store(home.history, sample_game());
    away.take_from(home);
    set_date_and_note(away.history, GameId{1}, When{evening}, "Easter");
    CHECK(home.take_from(away).updated() == 1);
    set_date_and_note(away.history, GameId{1}, When{evening}, "Whitsun");
    CHECK(home.take_from(away).games.at(0).other_date_or_note);
    CHECK(load_game(home.history, GameId{1}).note == "Easter");
    home.take_from(away, ExportFormat::json, true);
    CHECK(load_game(home.history, GameId{1}).note == "Whitsun");
}

TEST_CASE_FIXTURE(TwoComputers, "one sheet is one game on both computers") {
    home.read_sheet(sample_sheet);
    away.read_sheet(sample_sheet);
    SUBCASE("if this release imported it") {}
    SUBCASE("if release 1.0.0 did") {
        home.make_uuids_random();
        away.make_uuids_random();
    }
    CHECK_FALSE(home.take_from(away).changes_history());
    CHECK_FALSE(home.take_from(away, ExportFormat::csv).changes_history());
    away.play(ann_missed());
    CHECK(home.take_from(away).updated() == 1);
    CHECK(home.all_ids().size() == 1);
    CHECK(home.totals() == Numbers{21, 23, 21});
}

TEST_CASE_FIXTURE(TwoComputers, "one sheet is one game in every time zone") {
    // Two games that went alike, an hour apart.
    const std::string sheet = "Date,Ann,Ben\n2023-06-10 18:00,55,21\n2023-06-10 19:00,55,21\n";
    {
        const WithVariable zone("TZ", "NPT-5:45");
        REQUIRE(home.read_sheet(sheet).added() == 2);
    }
    SUBCASE("if this release imported it") {}
    SUBCASE("if release 1.0.0 did") {
        home.make_uuids_random();
    }
    const WithVariable zone("TZ", "HST10");
    CHECK(home.read_sheet(sheet).added() == 0);
    REQUIRE(away.read_sheet(sheet).added() == 2);
    for (const ImportOutcome& outcome : {home.take_from(away), away.take_from(home)}) {
        CHECK_FALSE(outcome.changes_history());
        CHECK_FALSE(outcome.games.at(0).other_date_or_note);
    }
    CHECK(home.read_sheet(sheet + "2023-06-10 20:00,55,21\n").added() == 1);
}

TEST_CASE_FIXTURE(TwoComputers, "the same totals an hour later, on another sheet, are another game") {
    home.read_sheet("Date,Ann,Ben\n2023-06-10 18:00,55,21\n");
    CHECK(home.read_sheet("Date,Ann,Ben\n2023-06-10 19:00,55,21\n").added() == 1);
}

TEST_CASE_FIXTURE(TwoComputers, "a sheet that release 1.0.0 dated a century late is not added again") {
    home.read_sheet("Date,Ann,Ben\n2062-04-20,55,21\n");
    home.make_uuids_random();
    CHECK(home.read_sheet("Date,Ann,Ben\n20/4/62,55,21\n").added() == 0);
}

/// Two computers, and all that was ever entered on either.
class Household {
public:
    void do_something() {
        const bool at_home = one_in(2);
        Computer& here = at_home ? both_.home : both_.away;
        Computer& there = at_home ? both_.away : both_.home;
        const int choice = count_games(here.history) == 0 ? pick(0, 2) : pick(0, 9);
        if (choice == 0) {
            note("a new game");
            seat(here.history, {"Ann", "Ben", "Cy"}, days_later(++clock_));
            days_.insert(When{days_later(clock_)}.iso());
        } else if (choice == 1) {
            read_a_sheet(here);
        } else if (choice <= 4) {
            note(at_home ? "home imports" : "away imports");
            require(here.take_from(there, ExportFormat::json, one_in(4)).problems() == 0, "it is accepted");
        } else {
            enter_something(here);
        }
    }

    void exchange_and_check() {
        both_.home.take_from(both_.away);
        both_.away.take_from(both_.home);
        const std::array before{bytes_of(both_.home), bytes_of(both_.away)};
        require(!both_.home.take_from(both_.away).changes_history() &&
                    !both_.away.take_from(both_.home).changes_history(),
                "exchanging again reports nothing");
        require(before == std::array{bytes_of(both_.home), bytes_of(both_.away)}, "and changes nothing");
        check(both_.home);
        check(both_.away);
    }

private:
    using Log = std::vector<Entry>;

    static Log log_of(Computer& computer, GameId id) {
        Log log;
        for (const TimedEntry& timed : load_entries(computer.history, id)) log.push_back(timed.entry);
        return log;
    }
    /// Each game has a start of its own, by which the test knows it.
    static std::string day_of(Computer& computer, GameId id) {
        return must(load_game(computer.history, id).started).iso();
    }
    static bool starts_with(const Log& log, const Log& start) {
        return std::ranges::mismatch(start, log).in1 == start.end();
    }
    static std::string bytes_of(Computer& computer) {
        export_games(computer.history, computer.folder / "all.json", ExportFormat::json);
        return bytes_in(computer.folder / "all.json");
    }

    void read_a_sheet(Computer& here) {
        const std::string day = "2020-01-0" + std::to_string(pick(1, 2));
        note("the sheet of " + day);
        const ImportOutcome outcome = here.read_sheet("date,round,cards,dealer,player,bid,tricks\n" + day +
                                                      ",1,1,Ben,Ann,0,0\n" + day + ",1,1,Ben,Ben,0,1\n");
        require(outcome.problems() == 0, "the sheet is accepted");
        days_.insert(day);
        if (outcome.added() == 1 && one_in(2)) {
            here.sql("UPDATE games SET uuid = '00000000-0000-4000-8000-" + std::to_string(++clock_) +
                     "' WHERE id = (SELECT max(id) FROM games)");
        }
    }

    void enter_something(Computer& here) {
        SavedGame saved = load_game(here.history, pick_from(game_ids(here.history)));
        note("entries in game " + std::to_string(static_cast<int>(saved.id)));
        for (int left = pick(1, 3); left > 0; --left) {
            const Instant at = days_later(++clock_);
            if (saved.log.undoable() != nullptr && one_in(5)) {
                append_entry(here.history, saved, Undo{}, at);
            } else if (saved.game().finished()) {
                const Adjust correction{round_at(0), ann, pick(1, 3)};
                if (const auto step = referee(saved.game(), correction))
                    append_entry(here.history, saved, *step, at);
            } else {
                append_entry(here.history, saved, must(referee(saved.game(), random_move(saved.game()))), at);
            }
        }
        entered_.emplace(day_of(here, saved.id), log_of(here, saved.id));
    }

    void check(Computer& computer) const {
        require(verify(computer.history).sound(), "the history is sound");
        std::multiset<std::string> in_use;
        for (const GameId id : game_ids(computer.history)) in_use.insert(day_of(computer, id));
        require(std::ranges::equal(in_use, days_), "every game counts exactly once");

        std::multimap<std::string, Log> kept;
        for (const GameId id : computer.all_ids()) kept.emplace(day_of(computer, id), log_of(computer, id));
        const auto times_kept = [&](const auto& wanted) {
            return std::ranges::count_if(kept, [&](const auto& version) {
                return version.first == wanted.first && starts_with(version.second, wanted.second);
            });
        };
        for (const auto& log : entered_) require(times_kept(log) > 0, "no entry is lost");
        for (const auto& log : kept) require(times_kept(log) == 1, "no version is there twice");
    }

    TwoComputers both_;
    int clock_ = 0;
    std::set<std::string> days_;
    std::multimap<std::string, Log> entered_;
};

TEST_CASE("two histories that play, correct and exchange games lose no entry and double no game") {
    check_property(25, [] {
        Household household;
        for (int left = pick(4, 30); left > 0; --left) household.do_something();
        household.exchange_and_check();
    });
}

/// As `show --json` prints it.
std::string shown_json(const Table& table) {
    std::ostringstream shown;
    GamesJson json(shown);
    json.add(table.game(), std::nullopt);
    json.finish();
    return shown.str();
}

TEST_CASE("our JSON without rules or a log keeps its points and its ranks") {
    const std::string shown = R"({"format": 1, "games": [{"rules": "Gran's", "finished": true,
        "players": [{"name": "Ann", "total": 3, "rank": 2}, {"name": "Ben", "total": 31, "rank": 3},
                    {"name": "Cy", "total": 20, "rank": 1}],
        "rounds": [{"cards": 1, "bids": [0, 1, 1], "tricks": [0, 1, 0], "points": [10, 31, 0]},
                   {"cards": 1, "bids": [0, null, 0], "tricks": [1, null, 0], "points": [-7, null, 20]}]}]})";
    const Game game = game_in(shown);
    CHECK(totals_in(game) == Numbers{3, 31, 20});
    CHECK(Scoreboard(game).standing(ben).rank == 3);
    CHECK(such<sheet_note::ScoreDiffers>(notes_on(shown)).empty());
    // Under 10 + bid or nothing.
    CHECK(totals_in(game_in(shown, {.rules = three_hands()})) == Numbers{10, 11, 10});
}

TEST_CASE_FIXTURE(TwoComputers, "a game deleted here and continued there comes out of the bin") {
    seat(home.history, {"Ann", "Ben", "Cy"});
    away.take_from(home);
    set_binned(home.history, GameId{1}, true);
    away.play(opening_bid(ann, 1));
    CHECK(home.take_from(away).updated() == 1);
    CHECK(count_games(home.history) == 1);
}

TEST_CASE_FIXTURE(TwoComputers, "one sheet under other rules is kept as a second version, and only once") {
    home.read_sheet(sample_sheet);
    ImportPlan plan{{{away.folder.write("sheet.csv", sample_sheet)}}};
    plan.options.rules = preset("wizard");
    import_games(away.history, plan);
    CHECK(home.take_from(away).games.at(0).other_version.has_value());
    home.take_from(away);
    CHECK(home.all_ids().size() == 2);
    CHECK(home.totals() == Numbers{31, 12, 21});
    CHECK(home.totals(GameId{2}) == away.totals());
}

TEST_CASE_FIXTURE(Computer, "two plays from BG Stats that ended alike are two games") {
    for (const std::string last_digit : {"1", "2"}) {
        const std::string plays = R"({"games": [{"id": 1, "name": "Oh Hell"}],
            "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Ben"}],
            "plays": [{"gameRefId": 1, "playDate": "2026-03-01 19:30:00",
                "playerScores": [{"playerRefId": 1, "score": "31"}, {"playerRefId": 2, "score": "12"}],
                "uuid": "00000000-0000-4000-8000-00000000000)" +
                                  last_digit + R"("}]})";
        CHECK(import_games(history, {{{folder.write("plays.json", plays)}}}).added() == 1);
    }
}

TEST_CASE("any game that is printed as JSON is read back with the same totals") {
    int read_back = 0;
    check_property(40, [&] {
        const Table table = random_game();
        const std::string shown = shown_json(table);
        note(shown);
        const ReadGames read = read_games(shown, {.keep_fouls = true});
        // Without its rules a game may be refused, such as for a suit of its own, but never given other
        // totals.
        for (const IncomingGame& game : read.games)
            require(totals_in(game.game) == table.totals(), "the totals are equal");
        require(read.games.size() == 1 || read.report.problem_count > 0, "it is read or refused");
        read_back += count_of(read.games);
    });
    CHECK(read_back >= 20);
}

}  // namespace
}  // namespace ohhell::test
