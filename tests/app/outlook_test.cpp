#include "app/present/outlook.hpp"

#include "db/store/game_list.hpp"
#include "db/store/series.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("a time is read as people type it, and is the next such time") {
    const When day = must(When::on_day(2026, 3, 1));
    const Instant half_past_eight = local_instant(day, (20 * 60 + 30) * 60);
    const auto minutes_until = [&](const char* typed) {
        const auto time = next_time_of_day(typed, half_past_eight);
        return time ? seconds_between(half_past_eight, *time) / 60 : -1;
    };
    for (const char* typed :
         {"22:00", " 22.00 ", "2200", "22", "22h", "22u00", "10", "10:00", "10 pm", "10:00 P.M."}) {
        CAPTURE(typed);
        CHECK(minutes_until(typed) == 90);
    }
    CHECK(minutes_until("0:15") == 225);
    CHECK(minutes_until("12") == 210);
    CHECK(minutes_until("24:00") == 210);
    CHECK(minutes_until("10 am") == 810);
    for (const char* typed : {"", "soon", "22:60", "25:00", "14 pm", "22:00:00"}) {
        CAPTURE(typed);
        CHECK(minutes_until(typed) == -1);
    }
}

TEST_CASE_FIXTURE(Sitting, "a series begins with its first game, and each game knows its number") {
    const Seating table{named({"Ann", "Ben"}), ben};
    const auto first =
        must(session.start({three_hands(), table, std::nullopt, Series{"Cup", Series::By::wins, 3}}));
    const auto text_for = [&](const LiveGame& live) {
        return series_game_text(session.history(), live.saved().series, live.saved().id);
    };
    CHECK(text_for(*first) == "Cup, game 1 of 3");

    REQUIRE(first->play(EndGame{}));
    CHECK(series_game_text(session.history(), first->saved().series) == "Cup, game 2 of 3");
    const auto second = must(session.rematch(first->saved()));
    CHECK(text_for(*second) == "Cup, game 2 of 3");
    REQUIRE(second->play(EndGame{}));
    CHECK(text_for(*first) == "Cup, game 1 of 3");
    CHECK(text_for(*second) == "Cup, game 2 of 3");
    CHECK(text_for(*start()).empty());
}

TEST_CASE_FIXTURE(Sitting, "the history lists a game under the rules in force, also after an undo") {
    const auto live = start(preset("short"));
    const auto listed = [&] { return list_games(session.history(), {}, {.most = 1}).at(0).rules_label; };
    REQUIRE(live->play(ChangeRules{preset("judgement")}));
    CHECK(listed() == "judgement");
    CHECK(on_disk(*live).game().rules == preset("judgement"));
    CHECK(live->record().replayed() == live->saved().log);
    live->undo();
    CHECK(listed() == "short");
    CHECK(on_disk(*live).game().rules == preset("short"));
}

}  // namespace
}  // namespace ohhell::test
