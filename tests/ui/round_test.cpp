#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "a round of four takes eight keys") {
    start(hands_of("5, 4"), four);
    CHECK(sees("Ann to bid"));
    type("210");
    CHECK(sees("Dee may not bid 2"));
    shot("bids");
    type("1");
    CHECK(sees("Ann leads"));
    CHECK(sees("4 tricks bid, 5 to win"));
    type("2\n11");
    CHECK(totals() == Numbers{12, 11, 0, 11});
    CHECK(sees("Ben to bid"));
    CHECK(sees("scored\n+12\n✓ made 2"));
    CHECK(sees("bid 0, took 1"));
    type("0");
    CHECK(sees_no("+12"));
    CHECK(sees("12 points\nLeading"));
}

TEST_CASE_FIXTURE(User, "a round of four takes eight clicks") {
    start(hands_of("5, 4"), four);
    for (const char* button : {"2", "1", "0", "1", "Ann made the bid  Enter", "Made it", "1", "Made it"})
        click(button);
    CHECK(totals() == Numbers{12, 11, 0, 11});
}

TEST_CASE_FIXTURE(User, "the forbidden bid cannot be entered") {
    start(hands_of("5"), four);
    SUBCASE("its key is refused and its button is off") {
        type("2102");
        CHECK(sees("Refused: Dee may not bid 2"));
        CHECK_FALSE(can_use("2"));
        CHECK(can_use("3"));
        CHECK(entered(game(), 1, Phase::bid) == "2 1 0 -");
    }
    SUBCASE("it may be 0") {
        type("221");
        CHECK(sees("Dee may not bid 0"));
    }
    SUBCASE("there is none when the table has overbid") {
        type("321");
        CHECK(sees("Dee may bid anything"));
    }
    SUBCASE("a changed bid makes the dealer bid again") {
        type("2101");
        press("Up");
        type("3");
        CHECK(entered(game(), 1, Phase::bid) == "3 1 0 -");
        CHECK(sees("Dee may not bid 1"));
    }
    SUBCASE("a bid past the hand size is refused too") {
        type("6");
        CHECK(sees("Ann cannot bid 6"));
        CHECK(entered(game(), 1, Phase::bid) == "- - - -");
    }
}

TEST_CASE_FIXTURE(User, "one card: the dealer's only bid, the forehead, and Took 1") {
    start(hands_of("1", "forehead = 'all'"), three);
    CHECK(sees("Forehead hand!"));
    type("00");
    CHECK(sees("Cy may not bid 1, so must bid 0"));
    type("0");
    click("Ben");
    click("Took 1", 1);
    // A game of one round ends in standings, and the tie is shared.
    CHECK(sees("Ann and Cy win with 10"));
    CHECK(sees("1st Ann"));
    CHECK(sees("1st Cy"));
    CHECK(sees("3rd Ben"));
}

TEST_CASE_FIXTURE(User, "entry does not stop at 10") {
    start(hands_of("11, 26"), {"Ann", "Ben"});
    type("+11+1 ");
    CHECK(totals() == Numbers{21, 0});
    type("++6");
    click("13");
    CHECK(entered(game(), 2, Phase::bid) == "13 26");
    shot("26-cards");
}

TEST_CASE_FIXTURE(User, "the number pad and the trump keys work") {
    start(hands_of("5"), three);
    press("KP_Down");
    type("h");
    CHECK(entered(game(), 1, Phase::bid) == "2 - -");
    CHECK(game().rounds[0].trump == Trump{"hearts"});
    CHECK(sees("Hearts"));
}

TEST_CASE_FIXTURE(User, "a miscount keeps the round open") {
    start(hands_of("5, 4"), three);
    type("211222");
    CHECK(sees("That makes 6 tricks, but there were only 5"));
    CHECK(totals() == Numbers{0, 0, 0});
    shot("miscount");
    SUBCASE("until a seat is typed over") {
        press("Left");
        type("1");
        CHECK(totals() == Numbers{12, 11, 0});
    }
    SUBCASE("or the table lets it stand, marked") {
        click("Let it stand (L)");
        CHECK(totals() == Numbers{12, 0, 0});
        CHECK(reads("Score sheet").starts_with("ᵃ ⚠ 5"));
    }
}

TEST_CASE_FIXTURE(User, "tricks go in any order, and the rest can take none") {
    start(hands_of("3, 2"), three);
    type("013");
    click("Cy");
    type("3 ");
    CHECK(totals() == Numbers{10, 0, 13});
}

TEST_CASE_FIXTURE(User, "a held key counts once, and brisk presses all count") {
    start(hands_of("5"), four);
    fingers::hold("1", 10);
    settle();
    CHECK(entered(game(), 1, Phase::bid) == "1 - - -");
    type("000");
    CHECK(entered(game(), 1, Phase::bid) == "1 0 0 0");
}

TEST_CASE_FIXTURE(User, "a bounce, or a habit of Enter, does not carry over into the next phase") {
    start(hands_of("5, 4"), three);
    fingers::type("1\n1\n1\n");
    CHECK(sees("Ann leads"));
    CHECK(entered(game(), 1, Phase::tricks) == "- - -");
    type("21");
    fingers::type("22");
    CHECK(sees("Ben to bid"));
    CHECK(entered(game(), 2, Phase::bid) == "- - -");
    fingers::pause_before_repeat("2");
    type("2");
    CHECK(entered(game(), 2, Phase::bid) == "- 2 -");
}

TEST_CASE_FIXTURE(User, "in a hand of one card, the button that says Made it always does that") {
    start(hands_of("1"), three);
    type("000");
    click("Ben");
    click("Made it", 1);
    CHECK(entered(game(), 1, Phase::tricks) == "- 0 -");
}

TEST_CASE_FIXTURE(User, "a click on the sheet opens that player's bid, and a click on a number replaces it") {
    start(hands_of("1, 2"), three);
    type("000010");
    click_row("Score sheet", 0, 4);
    type("1");
    CHECK(reads("Cy’s bid") == "1");
    CHECK(reads("Ann’s bid") == "0");
    click("Ann’s tricks");
    type("1");
    CHECK(reads("Ann’s tricks") == "1");
}

TEST_CASE_FIXTURE(User, "a double click does not carry over into the tricks") {
    start(hands_of("5"), four);
    double_click("1");
    CHECK(entered(game(), 1, Phase::bid) == "1 1 - -");
    type("1");
    double_click("0");
    CHECK(entered(game(), 1, Phase::bid) == "1 1 1 0");
    CHECK(entered(game(), 1, Phase::tricks) == "- - - -");
}

TEST_CASE_FIXTURE(User, "seats stay put when the second player overtakes the first") {
    start(three_hands(), three);
    type(sample_keys[0]);
    const wxRect anns = place_of("Ann");
    const wxRect bens = place_of("Ben");
    type("211200");
    REQUIRE(totals() == Numbers{10, 12, 10});
    CHECK(place_of("Ann") == anns);
    CHECK(place_of("Ben") == bens);
}

TEST_CASE_FIXTURE(User, "undo crosses rounds and restarts") {
    start(three_hands(), three);
    type(sample_keys[0]);
    type("s");
    open();
    type("\b");
    press("Control_L+z");
    CHECK(entered(game(), 1, Phase::tricks) == "0 1 -");
    CHECK(sees("How many did Cy take?"));
    open();
    press("Control_L+y");
    CHECK(totals() == Numbers{10, 0, 10});
}

TEST_CASE_FIXTURE(User, "a past round is corrected from the sheet, and later totals follow") {
    start(hands_of("1, 2, 3, 4"), three);
    for (const char* keys : sample_keys) type(keys);
    click_row("Score sheet", 1);
    fill("Ben’s tricks", "1");
    CHECK(sees("That makes only 1 trick, but there were 2"));
    fill("Cy’s tricks", "1");
    click("Save");
    CHECK(totals() == Numbers{31, 0, 32});
    CHECK(game().current_round() == RoundNumber{4});

    click_row("Score sheet", 2);
    CHECK(reads("Round") == "3");
    CHECK(reads("Cards") == "3");
}

TEST_CASE_FIXTURE(User, "at the end a stray key starts nothing, and Rematch moves the deal on") {
    start(three_hands(), three);
    for (const char* keys : sample_keys) type(keys);
    CHECK(sees("Ann wins with 31"));
    type("0\n 1s");
    CHECK(count_games(history()) == 1);
    CHECK(totals() == Numbers{31, 12, 21});
    type("\b");
    CHECK(sees("How many did Ben take?"));
    type("1");
    click("Rematch");
    CHECK(sees("Ben to bid"));
    CHECK(game(2).rounds[0].dealer == ann);
}

TEST_CASE_FIXTURE(User, "a game ended early counts its closed rounds") {
    start(three_hands(), three);
    type(sample_keys[0]);
    type("2102");
    menu("End the game here and count it");
    CHECK(sees("ended after 1 of 3 rounds"));
    CHECK(totals() == Numbers{10, 0, 10});
}

TEST_CASE_FIXTURE(User, "names show exactly as typed") {
    const Strings odd{"Zoë", "李明", "O'Neil", "R&D <b>"};
    start(hands_of("1"), odd);
    for (const std::string& name : odd) CHECK(reads(name) == name);
    type("000");
    CHECK(sees("R&D <b> may not bid 1"));
    CHECK(sees("Undo O'Neil’s bid"));
}

}  // namespace ohhell::test
