#include "app/session/import.hpp"

#include <sstream>

#include "app/session/export.hpp"
#include "db/formats/json/games_json.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "db/store/transfer.hpp"
#include "db/system/file_error.hpp"
#include "model/game/transcript.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/read_games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

void add_any_game(Database& history) {
    const std::vector<std::optional<When>> dates{When{evening}, When::on_day(1999, 12, 31),
                                                 When::in_year(1987), std::nullopt};
    GameRecord whole{three_hands(), {}, pick_from(dates)};
    whole.note = pick_from(Strings{"", "=1+1", "two\n lines; \"quoted\", _x0041_", "'", "NA"});
    if (one_in(5)) {
        whole.log = {
            {evening, must(transcribe_totals({{named({"Total"})[0], pick(-9, 9)}, {named({"Ann"})[0], 0}}))}};
    } else {
        Table table = random_table();
        for (int moves = pick(0, 90); moves > 0 && !table.game().finished(); --moves)
            table.play(random_move(table.game()));
        if (one_in(3) && table.log().undoable() != nullptr) table.undo();
        whole.rules = table.log().first_rules();
        for (const Entry& entry : table.entries())
            whole.log.push_back({days_later(count_of(whole.log)), entry});
    }
    const GameId id = add_game(history, whole);
    if (one_in(3))
        put_in_series(history, id,
                      save_series(history, {"Summer " + std::to_string(pick(0, 99)), Series::By::points, 5}));
}

void require_same_play(const SavedGame& one, const SavedGame& other) {
    const Game& game = one.game();
    require(game.rules == other.game().rules && game.players == other.game().players,
            "the rules and the players are equal");
    require(one.started == other.started && one.note == other.note && one.uuid == other.uuid,
            "the date, the note and the uuid are equal");
    require(game.finished() == other.game().finished() && game.rounds.size() == other.game().rounds.size(),
            "it has come as far");
    const Scoreboard board(game);
    const Scoreboard other_board(other.game());
    require(board.ranking() == other_board.ranking(), "the totals and the ranks are equal");
    for (std::size_t i = 0; i < game.rounds.size(); ++i) {
        const Round& copy = other.game().rounds[i];
        require(std::ranges::is_permutation(game.rounds[i].hands, copy.hands), "the entries are equal");
        require(game.rounds[i].cards == copy.cards && game.rounds[i].dealer == copy.dealer &&
                    game.rounds[i].trump == copy.trump,
                "the deal is equal");
        require(game.rounds[i].first == copy.first && game.rounds[i].place == copy.place,
                "the first bidder and the part are equal");
        for (const Participant who : game.participants())
            require(board.score(round_at(i), who) == other_board.score(round_at(i), who),
                    "the points are equal");
    }
}

void require_round_trip(Database& history, ExportFormat format) {
    OpenHistory empty;
    const ImportPlan plan{{{empty.folder / "games"}}};
    export_games(history, plan.files[0].path, format);
    note(format == ExportFormat::xlsx ? "xlsx" : bytes_in(plan.files[0].path));
    require(import_games(empty.history, plan).problems() == 0, "the export is accepted");
    require(game_ids(empty.history) == game_ids(history) && verify(empty.history).sound(),
            "every game has come");
    for (const GameId id : game_ids(history)) {
        const SavedGame saved = load_game(history, id);
        const SavedGame copy = load_game(empty.history, id);
        require_same_play(saved, copy);
        if (format != ExportFormat::json) continue;
        require(load_entries(history, id) == load_entries(empty.history, id), "the logs are equal");
        require(saved.series.has_value() == copy.series.has_value() &&
                    (!saved.series || must(find_series(history, saved.series)).series ==
                                          must(find_series(empty.history, copy.series)).series),
                "the series are equal");
    }
    require(import_games(empty.history, plan).added() == 0 && import_games(history, plan).added() == 0,
            "a second import adds nothing");
}

struct Importing : OpenHistory {
    ImportPlan plan_for(const std::string& text, const std::string& name = "sheet.csv") const {
        return {{{folder.write(name, text)}}};
    }
};

}  // namespace

TEST_CASE("what is exported is imported equal, as JSON, CSV and xlsx") {
    check_property(30, [] {
        OpenHistory open;
        for (int left = pick(1, 4); left > 0; --left) add_any_game(open.history);
        const Strings odd{"=1+1", "'t Hart", "-", "Lee, \"Jr\"", "007", "李明"};
        for (KnownPlayer player : known_players(open.history)) {
            player.name = named({pick_from(odd)})[0];
            if (one_in(2)) static_cast<void>(change_player(open.history, player));
        }
        for (const ExportFormat format : {ExportFormat::json, ExportFormat::csv, ExportFormat::xlsx})
            require_round_trip(open.history, format);
    });
}

TEST_CASE_FIXTURE(Importing, "JSON also brings the bin, the players and the rule sets") {
    set_binned(history, store(history, sample_game()).id, true);
    KnownPlayer anns = must(find_player(history, named({"Ann"})[0]));
    anns.colour = PlayerColour{7};
    anns.hidden = true;
    REQUIRE(change_player(history, anns));
    add_alias(history, named({"Annie"})[0], anns.id);
    save_rule_set(history, three_hands());
    export_games(history, folder / "all.json", ExportFormat::json);

    OpenHistory other;
    for (int times = 0; times < 2; ++times) import_games(other.history, {{{folder / "all.json"}}});
    CHECK(count_games(other.history, {.bin = true}) == 1);
    CHECK(must(find_player(other.history, named({"annie"})[0])).colour == anns.colour);
    CHECK(must(find_player(other.history, anns.name)).hidden);
    CHECK(saved_rule_sets(other.history) == std::vector{three_hands()});
}

TEST_CASE_FIXTURE(Importing, "JSON without a log, or edited, is read by its rounds") {
    const SavedGame saved = store(history, sample_game());
    std::ostringstream shown;
    GamesJson json(shown);
    json.add(load_outgoing_game(history, saved.id));
    json.finish();
    CHECK(totals_in(game_in(shown.str())) == sample_totals);

    export_games(history, folder / "all.json", ExportFormat::json);
    const std::string exported = bytes_in(folder / "all.json");
    CHECK(
        such<sheet_note::LogSetAside>(notes_on(replaced(exported, R"("bids":[0,2,1])", R"("bids":[1,2,1])")))
            .size() == 1);
    only<sheet_note::DamagedGame>(problems_in(replaced(exported, R"("who":2)", R"("who":9)")), 0);
}

TEST_CASE_FIXTURE(Importing, "importing twice adds nothing, even after a correction and under other rules") {
    ImportPlan plan = plan_for(std::string(sample_sheet) + sample_sheet);
    CHECK(preview_import(history, plan).added() == 2);
    CHECK(count_games(history) == 0);
    CHECK(import_games(history, plan).added() == 2);
    CHECK_FALSE(load_game(history, GameId{1}).started);

    SavedGame saved = load_game(history, GameId{1});
    append_entry(history, saved, must(referee(saved.game(), sample_game().correction(1, "1/1 1/0 0/0"))),
                 evening);
    set_binned(history, GameId{2}, true);
    plan.options.rules = preset("wizard");
    const ImportOutcome again = import_games(history, plan);
    CHECK(again.games.at(0).fate == ImportedGame::Fate::known);
    CHECK(again.games.at(1).fate == ImportedGame::Fate::known_in_bin);
}

TEST_CASE_FIXTURE(Importing, "an import is all or nothing") {
    ImportPlan plan = plan_for(sample_sheet);
    SUBCASE("with a slip in a later file, until it is corrected") {
        plan.files.push_back(
            plan_for(replaced(sample_sheet, "Ben,2,2", "Ben,2,8") + "4,1,Ben,Ann,0,1\n4,1,Ben,Ben,0,0\n",
                     "other.csv")
                .files[0]);
        const ImportOutcome refused = import_games(history, plan);
        REQUIRE(refused.problems() == 1);
        CHECK(count_games(history) == 0);
        plan.files[1].corrections[{refused.reports[1].problems[0].rows.at(1).index, Column::tricks}] = "2";
        CHECK(preview_import(history, plan).added() == 2);
    }
    SUBCASE("when it is cancelled") {
        plan.files.push_back(plan.files[0]);
        CHECK_THROWS_AS(import_games(history, plan, Progress([](double done) {
                                         if (done > 0.5) throw Cancelled{};
                                     })),
                        Cancelled);
    }
    SUBCASE("when two names are said to be one player") {
        plan.who.emplace("ben", named({"Ann"})[0]);
        CHECK(import_games(history, plan).problems() == 1);
    }
    CHECK(count_games(history) == 0);
    CHECK(known_players(history).empty());
}

TEST_CASE_FIXTURE(Importing, "an export leaves out a damaged game, and never replaces the history") {
    store(history, sample_game());
    store(history, sample_game());
    sql("UPDATE entries SET entry = '7' WHERE game = 1 AND number = 3");
    const Exported exported = export_games(history, folder / "all.csv", ExportFormat::csv);
    CHECK(exported.games == 1);
    CHECK(exported.damaged == std::vector{GameId{1}});

    const std::string before = bytes_in(folder / "all.csv");
    CHECK_THROWS_AS(export_games(history, folder / "all.csv", ExportFormat::xlsx, {},
                                 Progress([](double /*done*/) { throw Cancelled{}; })),
                    Cancelled);
    CHECK(bytes_in(folder / "all.csv") == before);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE_FIXTURE(OpenHistory,
                  "an export does not reach the history through a link" * NotOnWindows{no_links}) {
    create_symlink(file, folder / "link.json");
    CHECK_THROWS_AS(export_games(history, folder / "link.json", ExportFormat::json), FileError);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

}  // namespace ohhell::test
