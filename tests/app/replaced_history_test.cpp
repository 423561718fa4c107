#include <chrono>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

#include "db/store/backup/verify.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

/// Ann, Ben and Cy are at the table. Another history has had as many commits, and also has a game 1.
struct Replacing : Sitting {
    std::shared_ptr<LiveGame> live = start();
    HistoryFile other;
    int told = 0;
    Subscription watching = session.subscribe_to_replacement([this] { ++told; });

    void move_over() const { std::filesystem::rename(other.file, file); }
    /// Into the same file, as `cp` does.
    void copy_over() const { std::ofstream(file, std::ios::binary) << bytes_in(other.file); }
    void seat_others() const {
        Database theirs(other.file);
        seat(theirs, {"Dee", "Eli"});
    }
};

TEST_CASE_FIXTURE(Replacing, "nothing is written into the game of a history that has replaced ours") {
    seat_others();
    const std::string theirs = bytes_in(other.file);
    SUBCASE_NOT_ON_WINDOWS("moved", open_files_stay) {
        move_over();
    }
    SUBCASE("copied") {
        copy_over();
    }
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK(failure_of([&] { static_cast<void>(live->play(first_round_bid(ann, 1))); }) == Cause::stale);
        CHECK(failure_of([&] { live->set_date_and_note(std::nullopt, "ours"); }) == Cause::stale);
        CHECK(failure_of([&] { live->leave_series(); }) == Cause::stale);
    }
    CHECK((bytes_in(file) == theirs));
    CHECK(told == 1);

    const auto opened = session.open(GameId{1});
    CHECK(opened->game().name_of(ann) == "Dee");
    CHECK(opened->play(first_round_bid(ann, 1)));
    CHECK(verify(session.history()).sound());
}

TEST_CASE_FIXTURE(Replacing, "a form about a player changes nobody in a history that has replaced ours") {
    const std::vector<KnownPlayer> ours = known_players(session.history());
    KnownPlayer renamed = ours.at(0);
    renamed.name = named({"Annabel"}).front();
    {
        Database theirs(other.file);
        for (const Strings& table : {Strings{"Dee", "Eli"}, Strings{"Flo", "Gus"}}) seat(theirs, table);
    }
    const std::string theirs = bytes_in(other.file);
    SUBCASE_NOT_ON_WINDOWS("moved", open_files_stay) {
        move_over();
    }
    SUBCASE("copied") {
        copy_over();
    }
    CHECK(failure_of([&] { static_cast<void>(session.change_player(ours.at(0), renamed)); }) ==
          Cause::stale_player);
    CHECK(failure_of([&] { static_cast<void>(session.merge_players(ours.at(0), ours.at(2))); }) ==
          Cause::stale_player);
    CHECK((bytes_in(file) == theirs));
}

TEST_CASE_FIXTURE(Replacing, "a form about a player does not undo what another window has changed") {
    const KnownPlayer was = known_players(session.history()).at(0);
    sql("UPDATE players SET hidden = 1");
    CHECK(failure_of([&] { static_cast<void>(session.change_player(was, was)); }) == Cause::stale_player);
}

TEST_CASE_FIXTURE(Replacing, "the session notices by itself that the history was replaced") {
    seat_others();
    CHECK_FALSE(session.catch_up_with_other_programs());
    SUBCASE_NOT_ON_WINDOWS("moved", open_files_stay) {
        move_over();
    }
    SUBCASE("copied") {
        copy_over();
        // As it would be, a moment later.
        last_write_time(file, last_write_time(file) + std::chrono::seconds(1));
    }
    SUBCASE_NOT_ON_WINDOWS("by one with no games", open_files_stay) {
        static_cast<void>(Database(other.file).file());
        move_over();
    }
    CHECK(session.catch_up_with_other_programs());
    CHECK(told == 1);
    CHECK_FALSE(session.catch_up_with_other_programs());
}

TEST_CASE_FIXTURE(Replacing, "a copy in which the same game went another way is reloaded, not written on") {
    copy_file(file, other.file);
    REQUIRE(live->play(first_round_bid(ann, 1)));
    {
        Database theirs(other.file);
        SavedGame saved = load_game(theirs, GameId{1});
        save_bid(theirs, saved, ann, 0);
    }
    copy_over();
    CHECK(failure_of([&] { static_cast<void>(live->play(first_round_bid(ben, 1))); }) == Cause::stale);
    CHECK(live->game().rounds[0].hand_of(ann)->bid == 0);
    CHECK(told == 1);
    CHECK(live->play(first_round_bid(ben, 1)));
    CHECK(verify(session.history()).sound());
}

TEST_CASE_FIXTURE(Replacing, "a file that is still being copied over the history is left alone") {
    SUBCASE("copied") {
        std::filesystem::resize_file(file, 0);
    }
    SUBCASE_NOT_ON_WINDOWS("moved", open_files_stay) {
        std::filesystem::rename(folder.write("empty", ""), file);
    }
    for (int attempt = 0; attempt < 2; ++attempt)
        CHECK(failure_of([&] { static_cast<void>(live->play(first_round_bid(ann, 1))); }) == Cause::damaged);
    CHECK(file_size(file) == 0);
}

struct AnnieJoinedAndWasUndone : Sitting {
    AnnieJoinedAndWasUndone() {
        REQUIRE(live->play(TableChange(Join{named({"Annie"})[0], cy})));
        live->undo();
    }
    bool merge() {
        const auto id_of = [this](const char* name) {
            return must(find_player(session.history(), named({name})[0])).id;
        };
        return merge_players(session.history(), id_of("Annie"), id_of("Ann"));
    }

    std::shared_ptr<LiveGame> live = start();
};

TEST_CASE_FIXTURE(AnnieJoinedAndWasUndone, "a merge is refused for as long as a redo would seat both") {
    CHECK_FALSE(merge());
    REQUIRE(live->play(first_round_bid(ann, 1)));
    CHECK(merge());
    CHECK(verify(session.history()).sound());
}

TEST_CASE_FIXTURE(AnnieJoinedAndWasUndone, "after such a merge by release 1.0.0, redo seats nobody twice") {
    CHECK(live->can_redo());
    sql("UPDATE joins SET player = 1 WHERE player = 4");
    live->reload();
    CHECK_FALSE(live->can_redo());
    live->redo();
    CHECK(live->game().players.size() == 3);
}

TEST_CASE_FIXTURE(Sitting, "damage that a backup finds is told once, unless the game is in the bin") {
    store(session.history(), sample_game());
    store(session.history(), sample_game());
    session.set_binned(GameId{1}, true);
    int told = 0;
    const Subscription watching =
        session.backups().subscribe_to_damage([&](const DamageFound& /*found*/) { ++told; });
    const auto damage_and_wait_an_hour = [&](const std::string& game) {
        sql("UPDATE entries SET entry = 'x' WHERE number = 3 AND game = " + game);
        last_write_time(file, last_write_time(file) + std::chrono::seconds(std::stoi(game)));
        session.time_passed(std::chrono::hours(1));
        while (session.backups().is_backing_up()) loop.run_one();
    };
    damage_and_wait_an_hour("1");
    CHECK(told == 0);
    damage_and_wait_an_hour("2");
    CHECK(told == 1);
    damage_and_wait_an_hour("2");
    CHECK(told == 1);
}

}  // namespace
}  // namespace ohhell::test
