#include "app/session/rescue.hpp"

#include "db/store/backup/backups.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(Sitting, "the game that was open is not lost when a backup is restored") {
    const HistoryFile backup;
    bool is_in_backup = true;
    int binned = 0;
    SUBCASE("the backup is from before the game") {
        is_in_backup = false;
    }
    SUBCASE("it has the start of the game") {}
    SUBCASE("in it, the game went another way") {
        binned = 1;
    }
    const auto live = start();
    if (is_in_backup) back_up(session.history(), backup.file);
    Database restored(backup.file);
    if (binned > 0) {
        SavedGame theirs = load_game(restored, GameId{1});
        save_bid(restored, theirs, ann, 0);
    }
    REQUIRE(live->play(first_round_bid(ann, 1)));
    REQUIRE(live->play(first_round_bid(ben, 1)));
    live->undo();

    CHECK(rescue_game(restored, session.open_game_records().at(0)));
    REQUIRE(game_ids(restored).size() == 1);
    CHECK(load_game(restored, game_ids(restored).front()).log == live->saved().log);
    CHECK(count_games(restored, {.bin = true}) == binned);
    if (binned == 0) CHECK_FALSE(rescue_game(restored, live->record()));
}

TEST_CASE_FIXTURE(Sitting,
                  "another program that plays on, or renames a player, has not replaced the history") {
    const auto live = start();
    int told = 0;
    const Subscription watching = session.subscribe_to_replacement([&] { ++told; });
    REQUIRE(live->play(first_round_bid(ann, 1)));
    REQUIRE(live->play(TableChange(Join{named({"Dee"})[0], cy})));
    Database other(file);
    SavedGame theirs = load_game(other, GameId{1});
    save_bid(other, theirs, ben, 1);
    sql("UPDATE players SET name = name || 'y'");
    live->reload();
    CHECK(live->game().name_of(ann) == "Anny");
    CHECK(told == 0);
}

}  // namespace ohhell::test
