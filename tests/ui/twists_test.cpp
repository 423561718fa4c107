#include "model/rules/twists.hpp"
#include "db/store/rule_sets.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {

TEST_CASE_FIXTURE(User, "three twists are ticked, and each then matters at the table") {
    open();
    menu("Rules");
    click("Copy and change…");
    pick("The hands go", "exactly as I list them…");
    fill("Hand sizes", "2 2 2 2 2");
    for (const char* twist : {"Spades double", "Blind bids", "No fourth zero in a row"}) click(twist);
    shot("twists");
    click("Save");
    CHECK(sees("With spades as trump, gains and losses are doubled."));
    click("Play");
    type("Ann\nBen\nCy\n\n");

    type("010");
    CHECK(sees("What is trump?"));
    type("s011");
    CHECK(totals() == Numbers{20, 22, 0});

    // Ben bids first, and clicks; Cy uses the key.
    click("Bid blind", 1);
    type("h1b00");
    shot("blind-bids");
    type("110");
    CHECK(totals() == Numbers{30, 44, 0});

    type("c100101");
    CHECK(totals() == Numbers{40, 44, 11});
    CHECK(sees("Ann may not bid 0"));
    CHECK(sees("No fourth zero in a row."));
    CHECK_FALSE(can_use("0"));
    type("0");
    CHECK(entered(game(), 4, Phase::bid) == "- - -");
    type("1");
    CHECK(entered(game(), 4, Phase::bid) == "1 - -");

    click_row("Score sheet", 1, 3);
    CHECK(sees("Bid 1 and made it, which scores 10 plus the bid: 11. Blind bid made: +11, which makes 22."));
    shot("how-it-scored");
    click("Bid blind");
    click("Save");
    CHECK(totals() == Numbers{40, 33, 11});
}

TEST_CASE_FIXTURE(User, "a hand-written rule is shown in the form, and survives it") {
    const Rules written = house_rules(R"(
        name = "Ours"
        end.rank = ["total == 42", "total"]
        bidding.forbid = [{when = "bid == cards", why = "Nobody bids the <lot> & more"}]
        part = [{cards = "1..3"}, {name = "Golden", cards = 3, bidding.asked = "0"}])");
    save_rule_set(history(), written);
    open();
    menu("Rules");
    CHECK(sees("★ Golden"));
    click("Change…");
    CHECK(sees("Nobody bids the <lot> & more"));
    CHECK(sees("Golden: Nobody bids."));
    for (const char* twist : {"Canadian rule", "The dealer bids first", "Stakes"}) click(twist);
    click("Save");
    CHECK(twists_of(saved_rule_sets(history()).at(0)) ==
          Twists{.stakes = true, .dealer_bids_first = true, .canadian = true});

    click("Change…");
    for (const char* twist : {"Canadian rule", "The dealer bids first", "Stakes"}) click(twist);
    click("Save");
    CHECK(saved_rule_sets(history()) == std::vector{written});
}

TEST_CASE_FIXTURE(User, "named bonuses count up with a tap or a key each, beside a typed one") {
    start(preset("skull-king"), three);
    type("100");
    click("Bonus");
    click("King takes pirate  +30 (I)");
    click("✓ King takes pirate ×1  +30 (I)");
    type("w5");
    shot("named-bonuses");
    click("Done");
    type("100");
    CHECK(totals() == Numbers{20 + 60 + 10 + 5, 10, 10});
}

}  // namespace ohhell::test
