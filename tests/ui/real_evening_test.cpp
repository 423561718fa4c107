#include <wx/menu.h>
#include "app/ui/main_frame.hpp"

#include "tests/ui/driver/session_bus.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "a real evening is refereed, survives a restart, and is undone to the first deal") {
    start(hands_of("2, 2, 2, 2, 2, 2"), three);
    const Game first_deal = game();
    // Cy deals. Ann 1/1, Ben 0/0, Cy 0/1: 11, 10, 0.
    type("100101");

    menu("Someone joins…");
    type("Dee");
    click("The average, 7");
    CHECK(sees("Dee deals round 2"));
    shot("join");
    click("Join");
    // Dee deals. Ann 0/0, Ben 2/2, Cy 1/0, Dee 0/0: 21, 22, 0, 17.
    type("02100200");

    menu("Someone sits out…");
    pick_player("Player", "Ann");
    click("Sit out");
    type("11");
    menu("Deal this hand again");
    // Ben deals, and his forbidden 1 is played. Cy 1/1, Dee 0/0, Ben 1/1: 21, 33, 11, 27.
    type("101");
    CHECK(sees("Refused: Ben may not bid 1"));
    type("l");
    shot("sit-out");
    type("101");

    menu("Penalty or credit…");
    pick_player("Player", "Dee");
    fill("Points", "5");
    fill("Note", "revoke <b>");
    CHECK(sees("Dee’s total becomes 22"));
    click("Give");

    menu("Someone leaves…");
    pick_player("Player", "Ben");
    click("Leave");
    menu("Rounds to come…");
    click("Stop after 1 more");
    shot("rounds-to-come");
    click("Change");

    open();
    CHECK(sees("Dee −5: revoke <b>"));
    CHECK(sees("Dee joins with 7"));
    shot("evening");
    // Cy deals. Dee 0/0, Ann 0/1, Cy 1/1: 21, 33, 22, 32.
    type("001011");
    CHECK(totals() == Numbers{21, 33, 22, 32});
    CHECK(sees("Dee wins with 32"));
    CHECK(sees("4th Ben"));
    shot("evening-end");

    // 6 + 8 + 2 + 6 + 6 entries, and a join, a sit-out, a redeal, a penalty, a leaver and a new plan.
    type(std::string(34, '\b'));
    CHECK(game() == first_deal);
}

TEST_CASE_FIXTURE(User, "seats are swapped, a wrong dealer is recorded, and a leaver comes back") {
    start(hands_of("2, 2, 2"), four);
    menu("Swap seats…");
    click("Swap");
    CHECK(place_of("Ben").x < place_of("Ann").x);
    menu("Someone else dealt…");
    pick_player("The dealer was", "Ann");
    click("Change");
    CHECK(sees("Cy to bid"));
    menu("Someone leaves…");
    click("Leave");
    menu("Someone comes back…");
    pick_player("Sits on the left of", "Cy");
    click("Come back");
    CHECK(game().seats == std::vector{ann, cy, ben, dee});
}

TEST_CASE_FIXTURE(User, "the log settles what was said") {
    start(hands_of("5"), three);
    type("2\b3");
    press("Left");
    type("1");
    press("Control_L+l");
    CHECK(sees("| 1 | Ann bids 2\n"));
    CHECK(sees("Undone: Ann bids 2"));
    CHECK(sees("Ann’s bid is changed from 3 to 1"));
    shot("log");
}

TEST_CASE_FIXTURE(User, "the trick referee knows the round") {
    start(hands_of("5"), three);
    type("h");
    menu("Trick referee");
    type("7s as");
    CHECK(sees("Ben is winning with the A♠"));
    click("2♥");
    CHECK(sees("Cy wins with the 2♥, and leads next"));
    CHECK(sees("It is the only trump."));
    shot("trick");
    fill("Cards", "7s 7s");
    CHECK(sees("7S cannot come twice"));
    pick("Question", "May I play this?");
    fill("Cards", "2S AH KS");
    CHECK(sees("you must follow with 2♠ or K♠"));
    shot("may-play");
    CHECK(game().rounds[0].untouched());

    start(preset("wizard"), three);
    menu("Trick referee");
    CHECK(sees("These rules use another deck"));
}

TEST_CASE_FIXTURE(User, "the table view fills the screen, and the keys still work") {
    start(three_hands(), three);
    press("F11");
    type(sample_keys[0]);
    type("21");
    CHECK(sees("3rd, 10 behind"));
    CHECK(on_gui([this] { return frame().IsFullScreen(); }));
    shot("table-view");
    press("F11");
    CHECK(sees("✗ 0→1"));
    CHECK(sees_no("Leave full screen"));
}

TEST_CASE_FIXTURE(User, "the guide is made from the rules in force, under the family's name for the game") {
    start(preset("plump"), three);
    menu("Settings…");
    fill("We call the game", "Oh Darn!");
    click("Save");
    open();
    CHECK(on_gui([this] { return frame().GetTitle().utf8_string(); }) == "Oh Darn!");
    press("F1");
    CHECK(sees("How to play Oh Darn!"));
    CHECK(sees("The first card is led by the highest bidder"));
    CHECK(sees_no("The highest trump wins"));
    shot("guide");
}

TEST_CASE_FIXTURE(User, "the screen is kept awake during a game, and not after it") {
    const SessionBus bus;
    const Process program({{OHHELL_PROGRAM, "new", "--players", "Ann,Ben,Cy", "--db", history().file(),
                            "--rules", folder().write("one.toml", "hands.list = [1]")},
                           {{"DBUS_SESSION_BUS_ADDRESS", bus.address()}}});
    CHECK(eventually([&] { return bus.screen_is_kept_awake() && fingers::reach(program.id()); }));
    for (const char* keys : {"000", "010"}) {
        fingers::pause_before_repeat(keys);
        fingers::type(keys);
    }
    CHECK(eventually([&] { return !bus.screen_is_kept_awake(); }));
}

TEST_CASE_FIXTURE(User, "another language and larger text take hold at once, and the game goes on") {
    start(hands_of("5"), three);
    type("2");
    const int usual = on_gui([this] { return frame().GetMenuBar()->GetSize().y; });
    menu("Settings…");
    pick("Language", "Deutsch");
    pick("Text size", "140%");
    click("Save");
    REQUIRE(sees("5 Karten"));
    type("1");
    CHECK(entered(game(), 1, Phase::bid) == "2 1 -");
    CHECK(on_gui([this] { return frame().GetMenuBar()->GetSize().y; }) > usual);
    shot("german");
}

}  // namespace ohhell::test
