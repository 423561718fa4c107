#include <thread>

#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "four names and a start take the keyboard alone") {
    open();
    type("Ann\nBen\nCy\nDee\n\n");
    CHECK(sees("Ann to bid"));
    CHECK(game().players.size() == 4);
    CHECK(game().rules == preset("traditional"));
    CHECK(game().rounds[0].dealer == dee);
}

TEST_CASE_FIXTURE(User, "the same table again takes one click, and a double click bids nothing") {
    store(history(), sample_game());
    open();
    double_click("Start the game");
    CHECK(sees("Ben to bid"));
    CHECK(count_games(history()) == 2);
    CHECK(game(2).rules == three_hands());
    CHECK(game(2).rounds[0].untouched());
}

TEST_CASE_FIXTURE(User, "known players are found in any letter case, offered, and reordered") {
    store(history(), sample_game());
    open();
    click("Clear");
    type("cy\nAn\n");
    click("+ Ben");
    click("Move seat 3 up");
    click("Seat 1 deals first");
    shot("new-game");
    click("Start the game");
    REQUIRE(sees("Ben to bid"));
    CHECK(game(2).name_of(participant_at(0)) == "Cy");
    // Nothing is completed unasked.
    CHECK(game(2).name_of(participant_at(2)) == "An");
}

TEST_CASE_FIXTURE(User, "a bad table is refused with its place, and nothing changes") {
    open();
    SUBCASE("a repeated name") {
        type("Ann\nBen\nann\n\n");
        CHECK(sees("Ann is in seat 1 and in seat 3"));
    }
    SUBCASE("an empty seat") {
        fill("Seat 1", "Ann");
        fill("Seat 3", "Cy");
        click("Start the game");
        CHECK(sees("The name is empty for seat 2"));
    }
    SUBCASE("one player") {
        type("Ann\n\n");
        CHECK(sees("Too few players"));
    }
    CHECK(count_games(history()) == 0);
    CHECK(reads("Seat 1") == "Ann");
}

TEST_CASE_FIXTURE(User, "a repeated name is pointed out at its seat as it is typed") {
    open();
    type("Ann\nBen\nann");
    CHECK(sees("ann is already in seat 1."));
    CHECK(place_of("ann is already in seat 1.").y > place_of("Seat 3").y);
    CHECK(place_of("ann is already in seat 1.").y < place_of("Seat 4").y);
    type("e");
    CHECK(sees_no("is already"));
}

TEST_CASE_FIXTURE(User, "a series begins on the form, shows during play, and goes on by default") {
    open();
    type("Ann\nBen\nCy");
    pick("Series", "The first game of a new series");
    fill("Name of the series", "Cup");
    fill("Number of games", "three");
    CHECK(sees("Type the number of games"));
    fill("Number of games", "3");
    pick("Rules", "Short Game");
    shot("new-series");
    click("Start the game");
    CHECK(sees("Cup, game 1 of 3"));
    type("000010");
    menu("End the game here and count it");
    click("New game");
    CHECK(reads("Series") == "Cup, game 2 of 3");
    click("Start the game");
    CHECK(sees("Cup, game 2 of 3"));
}

TEST_CASE_FIXTURE(User, "after somebody has left, the next game has the same rules") {
    Table table(three_hands(), 4);
    table.play(Leave{dee});
    table.play(EndGame{});
    store(history(), table);
    open();
    click("Start the game");
    CHECK(game(2).players.size() == 3);
    CHECK(game(2).rules == three_hands());
}

TEST_CASE_FIXTURE(User, "the common house rules are one click each") {
    open();
    type("Ann\nBen\nCy");
    pick("Rules", "Short Game");
    click("Zero pays 5 + cards");
    click("A miss costs a point a trick");
    click("Forbid bids that add up exactly");
    click("Start the game");
    type("001010");
    CHECK(totals() == Numbers{6, -1, -1});
}

TEST_CASE_FIXTURE(User, "a game left overnight is offered, and starting another keeps it") {
    Table table(three_hands(), 3);
    table.round("0/0 0/1 0/0");
    store(history(), table);
    open();
    CHECK(sees("A game is waiting at round 2 of 3"));
    SUBCASE("resumed") {
        click("Resume");
        CHECK(sees("Ben to bid"));
    }
    SUBCASE("left") {
        click("Start the game");
        press("Control_L+2");
        CHECK(sees("Ann, Ben, Cy | round 2 of 3"));
        CHECK(game(1) == table.game());
    }
}

TEST_CASE_FIXTURE(User, "after a game, the form still starts at the first click") {
    start(hands_of("1"), three);
    type("000010");
    click("New game");
    // Longer than GTK waits before it offers names.
    std::this_thread::sleep_for(std::chrono::milliseconds(400));
    click("Start the game");
    CHECK(count_games(history()) == 2);
}

}  // namespace ohhell::test
