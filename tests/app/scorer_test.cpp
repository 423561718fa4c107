#include "app/present/bounce_guard.hpp"
#include "app/present/entry_controls.hpp"
#include "app/present/round_heading.hpp"
#include "app/present/seat_face.hpp"
#include "tests/app/keyboard.hpp"

namespace ohhell::test {
namespace {

TEST_CASE_FIXTURE(Keyboard, "the banner leads the table through a round") {
    sit_at(start());
    CHECK(banner() == "Ann to bid");
    CHECK(prompt_for(*scorer).detail == "Cy deals 1 card each.");
    CHECK_FALSE(round_heading(scorer->game()).bids);
    type("00");
    CHECK(banner() == "Cy may not bid 1, so must bid 0");
    CHECK(prompt_for(*scorer).tone == Tone::reminder);
    CHECK(keypad_face(*scorer).forbidden == Numbers{1});
    type("1");
    CHECK(prompt_for(*scorer).tone == Tone::alarm);
    CHECK(footer().next_step == Command::let_stand);
    CHECK(footer().next_step_is_foul);
    type("0");
    CHECK(banner() == "Ann leads");
    CHECK(round_heading(scorer->game()).bids == TitleAndDetail{"1 under", "0 tricks bid, 1 to win"});
    CHECK(footer().undo == "Undo Cy’s bid");

    press({Key::Name::enter});
    CHECK(banner() == "How many did Ben take?");
    type("1");
    CHECK(keypad_face(*scorer).suggested == 0);
    press({Key::Name::space});
    CHECK(banner() == "Ben to bid");
    CHECK(round_heading(scorer->game()).cards.title == "2 cards");
    CHECK(round_heading(scorer->game()).cards.detail == "Round 2 of 3 · Three hands");
}

TEST_CASE_FIXTURE(Keyboard, "a seat shows the round that has just closed until the next has a bid") {
    sit_at(start());
    type("000010");
    CHECK(words_of(seat_of(ann).figure) == "+10");
    CHECK(seat_of(ann).role == "Dealer");
    CHECK(words_of(seat_of(ben).outcome) == "✗ bid 0, took 1");
    CHECK(words_of(seat_of(ben).position) == "3rd, 10 behind");
    CHECK(seat_of(ben).is_chosen);
    type("2");
    CHECK(words_of(seat_of(ben).figure) == "2");
    CHECK(words_of(seat_of(cy).figure) == "?");
    CHECK(words_of(seat_of(cy).total) == "10 points");
}

TEST_CASE_FIXTURE(Keyboard,
                  "Backspace takes back a + first, and then puts the cursor on the seat it empties") {
    sit_at(start(house_rules("hands.list = [12]")));
    type("+13+");
    press({Key::Name::backspace});
    CHECK(round(1).hand_of(ann)->bid == 11);
    CHECK(round(1).hand_of(ben)->bid == 3);
    press({Key::Name::backspace});
    CHECK(scorer->cursor() == Cursor{ben, Phase::bid});
    CHECK_FALSE(round(1).hand_of(ben)->bid);
}

TEST_CASE_FIXTURE(Keyboard, "calling trump during the tricks leaves the chosen seat alone") {
    sit_at(start());
    type("000");
    press({Key::Name::left});
    type("h");
    CHECK(round(1).trump == Trump{"hearts"});
    CHECK(scorer->cursor() == Cursor{cy, Phase::tricks});
}

TEST_CASE_FIXTURE(Keyboard, "two scorers share the game, and each has a cursor of their own") {
    sit_at(start());
    Scorer other(scorer->live());
    type("000");
    CHECK(other.cursor() == Cursor{ann, Phase::tricks});
    other.choose(cy);
    CHECK(scorer->cursor() == Cursor{ann, Phase::tricks});
    other.enter(1);
    CHECK(round(1).hand_of(cy)->tricks == 1);
}

TEST_CASE_FIXTURE(Keyboard, "an entry that cannot be saved is not shown, and can be tried again") {
    sit_at(start());
    sql("CREATE TRIGGER refuse BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'no'); END");
    type("1");
    CHECK(banner() == "Not saved: Ann’s bid");
    CHECK_FALSE(round(1).begun());
    CHECK(footer().next_step == Command::try_again);

    sql("DROP TRIGGER refuse");
    run(Command::try_again, context());
    CHECK(on_disk(*scorer->live()).game().rounds.at(0).hand_of(ann)->bid == 1);
    CHECK(banner() == "Ben to bid");
}

TEST_CASE_FIXTURE(Keyboard,
                  "after the last bid the page shows play, until a digit or a click begins the count") {
    sit_at(start(house_rules("hands.list = [3, 3]")));
    type("121");
    CHECK(scorer->stage() == Stage::playing);
    CHECK(words_of(seat_of(ben).figure) == "2");
    CHECK(seat_of(ann).role == "Leads");
    CHECK_FALSE(seat_of(ann).is_chosen);
    CHECK_FALSE(seat_of(ann).offers_made_it);
    CHECK(footer().made_it == "Ann made the bid");

    SUBCASE("a digit") {
        type("1");
        CHECK(scorer->stage() == Stage::counting);
        CHECK(words_of(seat_of(ann).figure) == "took 1");
        CHECK(words_of(seat_of(ben).caption) == "bid 2");
        press({Key::Name::backspace});
        CHECK(scorer->stage() == Stage::playing);
    }
    SUBCASE("a click, which never chooses a bid") {
        scorer->choose(ben);
        scorer->choose(ben);
        CHECK(scorer->stage() == Stage::counting);
        CHECK(scorer->cursor() == Cursor{ben, Phase::tricks});
    }
    SUBCASE("trump, or a changed bid, does not begin it") {
        type("h");
        press({Key::Name::up});
        CHECK(banner() == "Change Ann’s bid of 1?");
        type("2");
        CHECK(scorer->stage() == Stage::playing);
    }
}

TEST_CASE_FIXTURE(Keyboard, "the only number that the last player can have taken is suggested") {
    sit_at(start(house_rules("hands.list = [3, 3]")));
    type("1210");
    CHECK_FALSE(keypad_face(*scorer).suggested);
    type("1");
    CHECK(keypad_face(*scorer).suggested == 2);
    press({Key::Name::space});
    CHECK(round(1).hand_of(cy)->tricks == 2);
    CHECK(round(1).closed);

    sit_at(start(house_rules("hands.list = [3, 3]\nscoring.tricks_short = 1")));
    type("12101");
    CHECK_FALSE(keypad_face(*scorer).suggested);
}

TEST_CASE_FIXTURE(Keyboard, "too many tricks are warned of at once") {
    sit_at(start());
    type("00011");
    CHECK(banner() == "That makes 2 tricks, but there was only 1");
    CHECK(prompt_for(*scorer).tone == Tone::alarm);
}

TEST_CASE_FIXTURE(Keyboard, "the banner, the frame and the hint follow the player whose bonus is open") {
    sit_at(start(preset("skull-king")));
    type("0000");
    scorer->ask_bonus(cy);
    CHECK(banner() == "What is Cy’s bonus?");
    CHECK(seat_of(cy).is_chosen);
    CHECK_FALSE(seat_of(ben).is_chosen);
    CHECK(footer().hint == "Each click counts one more. Then press Enter.");
    CHECK(footer().made_it.empty());
    scorer->clear();
    CHECK(banner() == "How many did Ben take?");
}

TEST_CASE_FIXTURE(Keyboard, "in the last round the seats say what they need, unless that is turned off") {
    // Ann has 11 and Ben 10, and both bid 1 of 2. Cy has nothing, and bids 1 too.
    sit_at(start(house_rules("hands.list = [1, 2]")));
    type("101100111");
    CHECK(words_of(seat_of(ann).outcome) == "Wins by making the bid");
    CHECK(words_of(seat_of(ben).outcome) == "Wins by making the bid, if Ann misses");
    // If Cy takes one trick for 11, the other trick makes the bid of Ann or of Ben.
    CHECK(words_of(seat_of(cy).outcome) == "Cannot win");
    CHECK(seat_of(ann, Needs::left_out).outcome.empty());
}

TEST_CASE("only a repeat or an Enter just after the key that ended a phase is ignored") {
    using namespace std::chrono_literals;
    BounceGuard guard;
    CHECK_FALSE(guard.should_ignore(typing("0"), 900ms));
    CHECK_FALSE(guard.should_ignore(typing("0"), 1000ms));
    guard.key_ended_phase(typing("0"), 1000ms);
    CHECK(guard.should_ignore(typing("0"), 1040ms));
    CHECK(guard.should_ignore({Key::Name::enter}, 1299ms));
    SUBCASE("later") {
        CHECK_FALSE(guard.should_ignore(typing("0"), 1300ms));
    }
    SUBCASE("another key, and then the same one") {
        CHECK_FALSE(guard.should_ignore(typing("1"), 1100ms));
        CHECK_FALSE(guard.should_ignore(typing("0"), 1200ms));
    }
}

}  // namespace
}  // namespace ohhell::test
