#include <doctest/doctest.h>

#include "app/session/import.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_writes.hpp"
#include "db/store/rule_sets.hpp"
#include "db/store/series.hpp"
#include "db/system/paths.hpp"
#include "model/game/transcript.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/read_games.hpp"
#include "tests/support/skipping.hpp"
#include "tests/system/surroundings.hpp"

// released/ holds a history from each release, written by write_everything() as it then was. They are never
// written again. To add one: OHHELL_FIXTURE=tests/db/released/VERSION.db build/db_tests -tc='*every feature*'

namespace ohhell::test {
namespace {

constexpr const char* our_rules = R"(name = "Zoë's"
note = "From the lake house"
[table]
decks = 2
direction = "anticlockwise"
[hands]
list = [1, 2, 3, 4]
forehead = "first"
[trump]
method = "cycle"
cycle = ["clubs", "none"]
[bidding]
hook_from = 2
[scoring]
made = "10 + 2 * bid"
made_zero = "5 + cards"
missed = "-off"
bonus = "always"
streak = 2
streak_made = 5
streak_missed = -5
tie = "most-made"
)";

/// Each comment gives the totals so far.
Table eventful_game() {
    Table table(house_rules("[hands]\nlist = [2, 2, 2, 2, 2, 2]"), 3);
    table.round("1/1 0/0 0/1");  // 11, 10, 0
    table.play(Join{named({"Dee"})[0], cy, 7});
    table.round("0/0 2/2 1/0 0/0");  // 21, 22, 0, 17
    table.play(SitOut{ann});
    table.bid(cy, 2);
    table.play(Redeal{});
    table.bid(cy, 1);
    table.bid(dee, 0);
    table.play(LetBidStand{table.now(), ben, 1});
    table.play(Adjust{table.now(), dee, -5, "revoke"});
    table.took(cy, 1);
    table.took(dee, 0);
    table.took(ben, 1);  // 21, 33, 11, 22
    table.play(Leave{ben});
    table.play(ComeBack{ben, ann});
    table.play(SwapSeats{ann, cy});
    table.play(PlanRounds{{2, 1}});
    table.play(ChangeDealer{table.current().hands.front().who});
    table.play(SetStartingScore{dee, 9});            // 21, 33, 11, 24
    table.play(table.correction(1, "0/1 0/0 1/1"));  // 10, 33, 22, 24
    table.play(CallTrump{table.now(), Trump{"hearts"}});
    table.bids({0, 0, 0, 0});
    table.bid(table.current().hands.front().who, 2);
    table.undo();
    table.redo();
    table.play(EndGame{});
    return table;
}

Table game_in_play() {
    Table table(house_rules(our_rules), 3);
    table.rounds({"0/0 0/1 0/0", "0/0+30 2/2 1/0"});  // 6, -1, 6; then 6 + 7 + 30 + 5, -1 + 14, 6 - 1
    table.bids({0, 0, 0});
    table.tricks({0, 1, 1});
    table.play(LetStand{table.now()});  // 48 + 8, 13 - 1, 5 - 1 - 5
    table.bid(table.current().hands.front().who, 3);
    table.undo();
    return table;
}

/// What schema version 2 added. Ann, who leaves, has 5 under the new rules, and Ben has 0.
Table game_with_new_rules() {
    Table table(house_rules("hands.list = [1, 1]"), 3);
    table.round("0/0 0/1 0/0");
    table.play(Leave{ann, true});
    table.play(
        ChangeRules{house_rules("name = 'Zero pays 5'\nhands.list = [1, 1]\nscoring.made_zero = '5'")});
    table.play(EndGame{});
    return table;
}

void check_version_2(Database& history) {
    const SavedGame saved = load_game(history, GameId{5});
    CHECK(totals_in(saved.game()) == Numbers{5, 0, 5});
    CHECK(Scoreboard(saved.game()).standing(ann).rank == 1);
    CHECK(saved.rules_label == "Zero pays 5");
    CHECK(must(must(find_player(history, named({"李明"})[0])).short_name).text() == "Ming");
}

/// What schema version 3 added. Each comment gives the totals so far.
Table game_with_house_lines() {
    Table table(house_rules(R"(
        bidding.first = "chosen"
        end = {start = 10, out = "misses >= 2"}
        call = [{name = "blind"}]
        tally = [{name = "misses", next = "min(off, 1) + misses"}]
        scoring.then = [{when = "blind and made", points = "2*points"}]
        part = [{cards = 1, times = 2}, {name = "Golden", cards = 2, bidding.asked = "0", scoring.then = [{points = "20*tricks"}]}])"),
                3);
    table.call(ben, "blind");
    table.bid(ben, 0);
    table.round("0/1 0/0 0/0");  // 10, 30, 20
    table.round("0/1 0/0 0/0");  // 10, 40, 30, and Ann is out
    table.round("- -/0 -/2");    // 10, 40, 70
    return table;
}

void check_version_3(Database& history) {
    const Game game = load_game(history, GameId{6}).game();
    CHECK(totals_in(game) == Numbers{10, 40, 70});
    CHECK(game.rounds.at(0).first == ben);
    CHECK(game.round(must(game.current_round())).hand_of(ann) == nullptr);
}

void write_everything(Database& history, const ImportPlan& sheet) {
    const WithVariable zone("TZ", "UTC0");
    const auto series = save_series(history, {"Holiday", Series::By::points, 5});
    for (const Table& table : {eventful_game(), game_in_play()})
        put_in_series(history, store(history, table).id, series);
    set_date_and_note(history, GameId{1}, When::on_day(2004, 12, 25), "R&D <b>\nsecond line");
    const std::vector<Name> others = named({"Annie", "李明"});
    add_game(history, {preset("wizard"),
                       {{evening, must(transcribe_totals({{others[0], 55}, {others[1], -40}}))}},
                       When::in_year(1998)});
    REQUIRE(import_games(history, sheet).added() == 1);
    set_binned(history, GameId{4}, true);
    save_rule_set(history, house_rules(our_rules));
    REQUIRE(merge_players(history, must(find_player(history, others[0])).id,
                          must(find_player(history, names(1)[0])).id));
    REQUIRE(change_player(history, {must(find_player(history, others[1])).id, others[1], PlayerColour{9},
                                    true, named({"Ming"})[0]}));
    store(history, game_with_new_rules());
    store(history, game_with_house_lines());
}

void check_everything(Database& history, const ImportPlan& sheet) {
    CHECK(verify(history).sound());
    const auto saved = [&](int id) { return load_game(history, GameId{id}); };
    CHECK(totals_in(saved(1).game()) == Numbers{10, 33, 22, 24});
    CHECK(totals_in(saved(2).game()) == Numbers{56, 12, -1});
    CHECK(totals_in(saved(3).game()) == Numbers{55, -40});
    CHECK(totals_in(saved(4).game()) == sample_totals);

    CHECK(saved(1).game().ended_early());
    CHECK(saved(1).game().events.size() == 9);
    CHECK(saved(1).note == "R&D <b>\nsecond line");
    CHECK(must(saved(1).started).iso() == "2004-12-25T19:30:00Z");
    CHECK(must(saved(2).started).iso() == "2026-03-01T19:30:00Z");
    CHECK(must(saved(3).started).iso() == "1998");
    CHECK(saved(3).game().name_of(ann) == "Ann");
    CHECK(saved(4).binned);
    CHECK(must(find_series(history, saved(2).series)).series.length == 5);
    CHECK(known_as(history, named({"annie"})[0]).text() == "Ann");
    CHECK(must(find_player(history, named({"李明"})[0])).hidden);
    CHECK(must(saved_rule_set(history, "zoë's")) == house_rules(our_rules));
    CHECK(saved(2).game().rules == house_rules(our_rules));

    CHECK(import_games(history, sheet).added() == 0);
    SavedGame in_play = saved(2);
    append_entry(history, in_play, Redo{}, evening);
    CHECK(in_play.game().round(round_at(3)).total(Phase::bid) == 3);
}

}  // namespace

TEST_CASE_FIXTURE(OpenHistory, "a history that uses every feature gives back all that was put in") {
    const ImportPlan sheet{{{folder.write("sheet.csv", sample_sheet)}}};
    write_everything(history, sheet);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): these tests have one thread
    if (const char* fixture = std::getenv("OHHELL_FIXTURE")) copy_file(file, std::filesystem::path(fixture));
    check_everything(history, sheet);
    check_version_2(history);
    check_version_3(history);
}

TEST_CASE_FIXTURE(HistoryFile,
                  "an older history that cannot be written is read, and migrated once it can be" *
                      NotOnWindows{"Wine lets root write to a read-only file"}) {
    namespace fs = std::filesystem;
    copy_file(fs::path(OHHELL_SOURCE "/tests/db/released/1.0.0.db"), file);
    fs::permissions(file, fs::perms::owner_read);
    const ObeyPermissions as_a_user;
    Database history(file);
    CHECK(totals_in(load_game(history, GameId{1}).game()) == Numbers{10, 33, 22, 24});
    CHECK(failure_of([&] { set_binned(history, GameId{1}, true); }) == StoreError::Cause::read_only);
    CHECK(ask("PRAGMA user_version") == Numbers{1});

    fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
    set_binned(history, GameId{1}, true);
    CHECK(ask("SELECT count(*) FROM games WHERE binned_at IS NOT NULL") == Numbers{2});
}

TEST_CASE_FIXTURE(OpenHistory, "an older history that is copied over the open one is migrated") {
    store(history, sample_game());
    static_cast<void>(
        folder.write(utf8_of(file.filename()), bytes_in(OHHELL_SOURCE "/tests/db/released/1.0.0.db")));
    CHECK(totals_in(load_game(history, GameId{1}).game()) == Numbers{10, 33, 22, 24});
}

TEST_CASE("the history of each release opens whole") {
    int releases = 0;
    for (const auto& fixture : std::filesystem::directory_iterator(OHHELL_SOURCE "/tests/db/released")) {
        CAPTURE(fixture.path());
        const HistoryFile copy;
        copy_file(fixture.path(), copy.file);
        const int version = copy.ask("PRAGMA user_version").at(0);
        Database history(copy.file);
        check_everything(history, {{{copy.folder.write("sheet.csv", sample_sheet)}}});
        if (version >= 2) check_version_2(history);
        if (version >= 3) check_version_3(history);
        ++releases;
    }
    CHECK(releases > 0);
}

}  // namespace ohhell::test
