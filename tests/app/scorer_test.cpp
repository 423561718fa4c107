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
    CHECK(keypad_face(*scorer).forbidden == 1);
    type("1");
    CHECK(prompt_for(*scorer).tone == Tone::alarm);
    CHECK(footer_face(*scorer).next_step == Command::let_stand);
    type("0");
    CHECK(banner() == "How many did Ann take?");
    CHECK(must(round_heading(scorer->game()).bids).detail == "1 under");
    CHECK(footer_face(*scorer).undo == "Undo Cy’s bid");

    press({Key::Name::enter});
    type("1");
    CHECK(footer_face(*scorer).next_step == Command::rest_took_none);
    press({Key::Name::space});
    CHECK(banner() == "Ben to bid");
    CHECK(round_heading(scorer->game()).cards.title == "2 cards");
    CHECK(round_heading(scorer->game()).cards.detail == "Round 2 of 3 · Three hands");
}

TEST_CASE_FIXTURE(Keyboard, "a seat shows the round that has just closed until the next has a bid") {
    sit_at(start());
    type("000010");
    const auto seat_of = [&](Participant who) {
        return seat_face(*scorer, round(2), standings_of(scorer->saved()).of(who));
    };
    CHECK(words_of(seat_of(ann).figure) == "✓ +10");
    CHECK(words_of(seat_of(ann).role) == "dealer");
    CHECK(words_of(seat_of(ben).outcome) == "bid 0, took 1");
    CHECK(words_of(seat_of(ben).rank) == "3rd");
    CHECK(seat_of(ben).chosen == Phase::bid);
    type("2");
    CHECK(words_of(seat_of(ben).figure) == "2");
    CHECK(words_of(seat_of(cy).figure) == "?");
    CHECK(words_of(seat_of(cy).total) == "10");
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
    CHECK(footer_face(*scorer).next_step == Command::try_again);

    sql("DROP TRIGGER refuse");
    run(Command::try_again, context());
    CHECK(on_disk(*scorer->live()).game().rounds.at(0).hand_of(ann)->bid == 1);
    CHECK(banner() == "Ben to bid");
}

}  // namespace
}  // namespace ohhell::test
