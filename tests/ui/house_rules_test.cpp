#include "app/ui/main_frame.hpp"

#include <set>
#include "app/ui/rules/rules_form.hpp"
#include "db/store/rule_sets.hpp"
#include "model/rules/options.hpp"
#include "model/rules/presets.hpp"
#include "tests/ui/evening.hpp"

namespace ohhell::test {
namespace {

void copy_traditional(User& user) {
    user.open();
    user.menu("Rules");
    user.click("Copy and change…");
}

/// Everybody bids 0 and the first bidder takes every trick.
std::string keys_for(const Round& round) {
    return std::string(round.hands.size(), '0') +
           std::string(static_cast<std::size_t>(round.cards / 10), '+') + std::to_string(round.cards % 10) +
           ' ';
}

}  // namespace

TEST_CASE_FIXTURE(User, "house rules are built through the form alone, and played") {
    copy_traditional(*this);
    fill("Name", "Grandma’s");
    pick("The hands go", "up and down");
    fill("Largest hand", "7");
    pick("A bid of 0, made", "5 plus the cards in the hand");
    pick("A miss scores", "minus 1 for each trick off");
    CHECK(sees("13 rounds for 4 players"));
    CHECK(sees("bid 0 | 10 | −1 | −2 | −3 | −4 | −5"));
    shot("rules-editor");
    click("Save");
    shot("rules");
    click("Play");
    type("Ann\nBen\nCy\n\n");
    type("011010");
    CHECK(totals() == Numbers{6, 11, -1});
    CHECK(game().rounds.size() == 13);
    CHECK(game().rounds[6].cards == 7);

    // Deleting them leaves the game as it was, and can be undone.
    menu("Rules");
    click("Delete");
    CHECK(saved_rule_sets(history()).empty());
    CHECK(totals() == Numbers{6, 11, -1});
    click("↶ Undo deleting");
    CHECK(saved_rule_sets(history()) == std::vector{game().rules});
}

TEST_CASE_FIXTURE(User, "a bad formula is explained at its field, and what was typed is kept") {
    copy_traditional(*this);
    pick("A bid made scores", "a formula that I type…");
    for (const auto& [formula, words] : {std::pair{"10 + bod", "bod"},
                                         {"bid = 0 ? 5 : 10", "=="},
                                         {"10 / bid", "divides by zero"},
                                         {"bid / 2", "whole number"}}) {
        CAPTURE(formula);
        fill("A bid made scores: formula", formula);
        click("Save");
        CHECK(sees(words));
        CHECK(reads("A bid made scores: formula") == formula);
    }
    shot("bad-formula");
    CHECK(saved_rule_sets(history()).empty());
}

TEST_CASE_FIXTURE(User, "a plan that the deck cannot deal does not start") {
    save_rule_set(history(), house_rules("name = 'Big'\n[hands]\nlist = [20]"));
    open();
    pick("Rules", "Big");
    click("Seat 1");
    type("Ann\nBen\nCy\n\n");
    CHECK(sees("20 cards"));
    CHECK(count_games(history()) == 0);
}

TEST_CASE_FIXTURE(User, "every option has a field, and the form gives back every preset unchanged") {
    open();
    for (const Preset& each : presets()) {
        CAPTURE(each.id);
        on_gui([&] {
            ui::RulesForm form(&frame(), each.rules, [] {});
            CHECK(form.read().rules == each.rules);
            for_each_option(each.rules, [&](const Option& option, const auto& /*value*/) {
                // The first has a tick box, and the rest are for a file only.
                const std::set<std::string_view> fieldless{"hands.turn_twice", "bidding.asked", "end.out",
                                                           "end.rank"};
                const bool is_replaced = option.key == "hands.pattern" && is_planned_in_parts(each.rules);
                CHECK_MESSAGE(form.has_field(option.key) != (fieldless.contains(option.key) || is_replaced),
                              option.key);
            });
        });
    }
}

TEST_CASE("every preset plays to the end in the window") {
    for (const Preset& each : presets()) {
        CAPTURE(each.id);
        User user;
        user.start(each.rules, four);
        user.shot("preset-" + each.id);
        for (const Round& round : user.game().rounds) user.type(keys_for(round));
        CHECK(user.game().finished());
        CHECK(user.sees("Rematch"));
    }
}

TEST_CASE_FIXTURE(User, "Skull King: bids in any order, bonuses, and tricks short on purpose") {
    start(preset("skull-king"), three);
    press("Left");
    type("100");
    CHECK(entered(game(), 1, Phase::bid) == "0 0 1");
    type("001");
    CHECK(totals() == Numbers{10, 10, 20});

    // For the round just closed.
    click("Bonus", 2);
    type("30");
    shot("bonus");
    type("\n");
    CHECK(totals() == Numbers{10, 10, 50});

    type("100100");
    CHECK(sees("That makes 1 trick out of 2. Is that all?"));
    CHECK(game().rounds_played() == 1);
    type("l");
    CHECK(totals() == Numbers{30, 30, 70});
    CHECK(sees_no("⚠"));
}

TEST_CASE_FIXTURE(User, "a trump cycle fills itself in") {
    start(preset("kachuful"), three);
    CHECK(sees("Spades\nare trump\n♠"));
    type("0001 ");
    CHECK(sees("Diamonds\nare trump\n♦"));
}

TEST_CASE_FIXTURE(User, "a streak shows as it builds") {
    start(hands_of("2, 2, 2, 2", "[scoring]\nstreak = 3\nstreak_made = 10"), {"Ann", "Ben"});
    type("0002");
    type("0020");
    type("00");
    CHECK(sees("2 made in a row"));
    type("02");
    CHECK(sees("streak +10"));
    CHECK(totals() == Numbers{40, 0});
}

TEST_CASE_FIXTURE(User, "a tie-break adds its hand") {
    start(hands_of("1", "[scoring]\ntie = 'extra-hands'"), three);
    type("000010");
    CHECK(sees("Tie-break"));
    type("000010");
    CHECK(sees("Ann wins with 20"));
}

TEST_CASE_FIXTURE(User, "play runs anticlockwise, until a target") {
    start(hands_of("1", "target = 15\n[table]\ndirection = 'anticlockwise'"), three);
    CHECK(sees("Ben to bid"));
    type("0001 ");
    CHECK(sees("Round 2, playing to 15"));
    type("0001 ");
    CHECK(sees("Cy wins with 20"));
}

TEST_CASE_FIXTURE(User, "the last round's bonus can decide the game") {
    start(hands_of("1", "[scoring]\nbonus = 'always'"), three);
    type("000010");
    click("Bonus");
    type("5\n");
    CHECK(sees("Ann wins with 15"));
}

}  // namespace ohhell::test
