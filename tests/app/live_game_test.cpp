#include <cstdint>
#include <optional>
#include <vector>

#include "db/store/game_list.hpp"
#include "db/store/series.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

using Change = GameChange::Kind;

TEST_CASE_FIXTURE(Sitting, "a subscriber hears of each change, and it is on the disk by then") {
    const auto live = start();
    std::vector<Change> heard;
    std::vector<std::optional<int>> bid_on_disk;
    const Subscription subscription = live->subscribe([&](const GameChange& change) {
        heard.push_back(change.kind);
        CHECK(change.step.move == MoveKind::enter);
        bid_on_disk.push_back(on_disk(*live).game().rounds.at(0).hand_of(ann)->bid);
    });
    REQUIRE(live->play(first_round_bid(ann, 1)));
    live->undo();
    live->redo();
    CHECK(heard == std::vector{Change::played, Change::undone, Change::redone});
    CHECK(bid_on_disk == std::vector<std::optional<int>>{1, std::nullopt, 1});
    CHECK(loop.reported.empty());
}

TEST_CASE_FIXTURE(Sitting, "what changes nothing is neither stored nor told") {
    const auto live = start();
    REQUIRE(live->play(first_round_bid(ann, 1)));
    const Revision before = live->saved().revision;
    int heard = 0;
    const Subscription subscription = live->subscribe([&](const GameChange&) { ++heard; });

    CHECK(is<refusal::OutOfRange>(error_of(live->play(first_round_bid(ben, 2)))));
    CHECK(must(live->play(first_round_bid(ann, 1))).empty());
    live->redo();
    live->reload();
    CHECK(heard == 0);
    CHECK(on_disk(*live).revision == before);
}

TEST_CASE_FIXTURE(Sitting, "a subscription ends with its holder, and may outlive the game") {
    auto live = start();
    int heard = 0;
    Subscription dropped = live->subscribe([&](const GameChange&) { heard += 10; });
    const Subscription kept = live->subscribe([&](const GameChange&) { heard += 1; });
    dropped = {};
    REQUIRE(live->play(first_round_bid(ann, 1)));
    live.reset();
    CHECK(heard == 1);
}

TEST_CASE_FIXTURE(Sitting, "a subscriber's error is reported, and the move still counts as saved") {
    const auto live = start();
    bool second_heard = false;
    const Subscription first =
        live->subscribe([&](const GameChange&) { throw StoreError(Cause::busy, file); });
    const Subscription second = live->subscribe([&](const GameChange&) { second_heard = true; });
    CHECK(live->play(first_round_bid(ann, 1)));
    CHECK(second_heard);
    CHECK(loop.reported.size() == 1);
}

TEST_CASE_FIXTURE(Sitting, "every screen gets the same live game") {
    const auto live = start();
    CHECK(session.open(live->saved().id).get() == live.get());
    CHECK(session.resume(now()).get() == live.get());

    int heard = 0;
    const Subscription subscription = live->subscribe([&](const GameChange&) { ++heard; });
    live->set_date_and_note(When::on_day(2020, 5, 17), "At the lake");
    CHECK(live->saved().note == "At the lake");
    session.set_binned(live->saved().id, true);
    CHECK(live->saved().binned);
    CHECK(heard == 2);
    CHECK(live->play(first_round_bid(ann, 1)));
}

TEST_CASE_FIXTURE(Sitting, "an open game hears when one of its players is renamed") {
    const auto live = start();
    std::string heard;
    const Subscription subscription =
        live->subscribe([&](const GameChange&) { heard = live->game().name_of(ann); });
    const KnownPlayer was = must(find_player(session.history(), named({"Ann"}).front()));
    KnownPlayer player = was;
    player.name = named({"Annabel"}).front();
    REQUIRE(session.change_player(was, player));
    CHECK(heard == "Annabel");
    CHECK(live->play(first_round_bid(ann, 1)));
}

TEST_CASE_FIXTURE(Sitting, "a move on a game that another program has changed is not stored") {
    const auto live = start();
    Database other(file);
    SavedGame theirs = load_game(other, live->saved().id);
    save_bid(other, theirs, ann, 1);

    CHECK(failure_of([&] { static_cast<void>(live->play(first_round_bid(ann, 0))); }) == Cause::stale);
    CHECK(live->game() == theirs.game());
    CHECK(on_disk(*live).game() == theirs.game());
}

TEST_CASE_FIXTURE(Sitting, "a form's move is not stored if the game has changed under the form") {
    const auto live = start();
    const Revision seen = live->saved().revision;
    REQUIRE(live->play(first_round_bid(ann, 1)));
    CHECK(failure_of([&] { static_cast<void>(live->play(SitOut{ben}, seen)); }) == Cause::stale);
    CHECK(on_disk(*live).game().events.empty());
}

TEST_CASE_FIXTURE(Sitting, "only another program's writes need looking for") {
    const auto live = start();
    REQUIRE(live->play(first_round_bid(ann, 1)));
    CHECK_FALSE(session.catch_up_with_other_programs());

    Database other(file);
    SavedGame theirs = load_game(other, live->saved().id);
    save_bid(other, theirs, ben, 1);
    CHECK(session.catch_up_with_other_programs());
    CHECK(live->game().rounds.at(0).hand_of(ben)->bid == 1);
}

TEST_CASE_FIXTURE(Sitting, "a game that is refused is not stored, also when two names are one player's") {
    static_cast<void>(start());
    add_alias(session.history(), named({"Annie"}).front(),
              must(find_player(session.history(), named({"Ann"}).front())).id);
    CHECK(
        is<refusal::RepeatedName>(error_of(session.start({three_hands(), {named({"Ann", "Annie"}), ann}}))));
    CHECK(count_games(session.history()) == 1);
}

TEST_CASE_FIXTURE(Sitting, "a rematch moves the first deal on, and continues a series until it is decided") {
    const auto first = open(sample_game());
    REQUIRE(first->join_series({.name = "Easter", .length = 3}, std::nullopt));
    const auto second = must(session.rematch(first->saved()));
    CHECK(second->game().rounds.at(0).dealer == ann);
    CHECK(second->saved().series == first->saved().series);
    CHECK_FALSE(second->join_series({"EASTER"}, std::nullopt));

    REQUIRE(first->join_series({.name = "Easter", .closed = true}, first->saved().series));
    CHECK_FALSE(must(session.rematch(first->saved()))->saved().series);
}

TEST_CASE_FIXTURE(Sitting,
                  "the program resumes this evening's game, but not yesterday's or one that was given up") {
    constexpr std::int64_t hour = 3600;
    const auto hours_later = [](std::int64_t hours) {
        return Instant{static_cast<std::int64_t>(evening) + hours * hour};
    };
    CHECK(!session.resume(evening));
    const SavedGame unfinished = seat(session.history(), {"Ann", "Ben"}, evening);
    CHECK(session.resume(hours_later(12)).get() != nullptr);
    CHECK(session.resume(hours_later(13)).get() == nullptr);
    CHECK(is_being_played(unfinished, evening));
    CHECK_FALSE(is_being_played(unfinished, hours_later(2)));

    const SavedGame finished = store(session.history(), sample_game(), hours_later(1));
    CHECK(session.resume(hours_later(2)).get() == nullptr);
    CHECK_FALSE(is_being_played(finished, hours_later(1)));
}

}  // namespace
}  // namespace ohhell::test
