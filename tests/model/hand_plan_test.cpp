#include "model/rules/hand_plan.hpp"

#include "model/game/dealing.hpp"
#include "model/rules/playable.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// Not checked for play, unlike house_rules().
Rules unchecked(const std::string& toml) {
    return must(read_stored_rules(toml));
}

Numbers sizes_under(const std::string& hands, int players = 3) {
    return Table(house_rules("[hands]\n" + hands), players).hand_sizes();
}

Numbers forehead_rounds(const std::string& which) {
    const HandPlan plan =
        must(plan_hands(house_rules("[hands]\nlist = [2, 1, 1, 1, 2]\nforehead = " + which), 3));
    Numbers rounds;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        if (plan[i].forehead) rounds.push_back(number_of(round_at(i)));
    }
    return rounds;
}

/// The bid, the tricks, the cards, the round and the players.
Numbers first_unscorable(const std::string& toml, int players = 4) {
    const auto hand = as<rules_problem::Unscorable>(error_of(playable_plan(unchecked(toml), players)).kind);
    return {hand.bid, hand.tricks, hand.cards, hand.round, hand.players};
}

}  // namespace

TEST_CASE("a turning hand is played once") {
    CHECK(sizes_under("max = 3\npattern = 'up'") == Numbers{1, 2, 3});
    CHECK(sizes_under("max = 3\npattern = 'down'") == Numbers{3, 2, 1});
    CHECK(sizes_under("max = 3\npattern = 'up-down'") == Numbers{1, 2, 3, 2, 1});
    CHECK(sizes_under("max = 3\npattern = 'down-up'") == Numbers{3, 2, 1, 2, 3});
    CHECK(sizes_under("min = 3\nmax = 3\npattern = 'down-up'") == Numbers{3});
}

TEST_CASE("a stepped plan keeps both its ends") {
    CHECK(sizes_under("max = 5\nstep = 2\npattern = 'up'") == Numbers{1, 3, 5});
    CHECK(sizes_under("min = 2\nmax = 10\nstep = 2\npattern = 'up'") == Numbers{2, 4, 6, 8, 10});
    CHECK(sizes_under("max = 5\nstep = 2") == Numbers{5, 3, 1, 3, 5});
}

TEST_CASE("steps count from the smallest hand, also when the deck lowers the largest") {
    CHECK(sizes_under("max = 6\nstep = 2\npattern = 'down'") == Numbers{5, 3, 1});
    CHECK(sizes_under("min = 2\nstep = 2\npattern = 'down'", 7) == Numbers{6, 4, 2});
}

TEST_CASE("the smallest or largest hand can be dealt once by each player") {
    CHECK(sizes_under("max = 2\npattern = 'up'\nrepeat_largest = true") == Numbers{1, 2, 2, 2});
    CHECK(sizes_under("max = 2\npattern = 'up-down'\nrepeat_smallest = true") ==
          Numbers{1, 1, 1, 2, 1, 1, 1});
    CHECK(sizes_under("max = 2\nrepeat_smallest = true\nrepeat_largest = true", 2) ==
          Numbers{2, 2, 1, 1, 2, 2});
    CHECK(sizes_under("max = 1\nrepeat_smallest = true\nrepeat_largest = true") == Numbers{1, 1, 1});
}

TEST_CASE("a card is kept back only where one must be turned") {
    const auto largest = [](const std::string& toml) {
        return Table(house_rules("hands.max = 26\n" + toml), 4).current().cards;
    };
    CHECK(largest("") == 12);
    CHECK(largest("trump.full_deal = 'no-trump'") == 13);
    CHECK(largest("trump.full_deal = 'last-card'") == 13);
    CHECK(largest("trump.method = 'named'") == 13);
    CHECK(largest("table.decks = 2") == 25);
    CHECK(largest("table.decks = 3") == 26);
}

TEST_CASE("an exact list may use the whole deck, which leaves no trump to turn, but no more") {
    const Rules rules = house_rules("hands.list = [13, 1]");
    CHECK(Table(rules, 4).current().trump == Trump{});
    const RulesProblem problem = error_of(plan_hands(rules, 5));
    CHECK(problem.key == "hands.list");
    const auto deal = as<rules_problem::CannotDeal>(problem.kind);
    CHECK(Numbers{deal.cards, deal.players, deal.deck} == Numbers{13, 5, 52});
}

TEST_CASE("a deck that is too small, or no number of cards, is refused") {
    CHECK(is<rules_problem::CannotDeal>(error_of(plan_hands(house_rules("hands.min = 9"), 6)).kind));
    CHECK(is<rules_problem::CannotDeal>(error_of(plan_hands(house_rules("table.deck = 4"), 4)).kind));
    for (const std::string deck : {"0", "-52", "1001", "'52/players'", "'52/(players - 3)'"}) {
        CHECK(is<rules_problem::BadDeck>(error_of(plan_hands(unchecked("table.deck = " + deck), 3)).kind));
    }
}

TEST_CASE("numbers that no file could hold are refused, not planned") {
    Rules rules;
    CHECK(is<rules_problem::OutOfRange>(error_of(plan_hands(rules, 0)).kind));
    CHECK(is<rules_problem::OutOfRange>(error_of(plan_hands(rules, 13)).kind));
    rules.hands.list = {-1};
    CHECK(error_of(playable_plan(rules, 4)).key == "hands.list");
    rules.hands.list = {};
    rules.hands.step = 0;
    CHECK(error_of(plan_hands(rules, 4)).key == "hands.step");
}

TEST_CASE("no game opens under rules that would not load again") {
    Rules rules;
    rules.trump.method = TrumpMethod::cycle;
    CHECK(as<RulesProblem>(error_of(open_game(rules, names(4), ann))).key == "trump.cycle");
}

TEST_CASE("only hands of one card go on the forehead") {
    CHECK(forehead_rounds("'none'").empty());
    CHECK(forehead_rounds("'first'") == Numbers{2});
    CHECK(forehead_rounds("'last'") == Numbers{4});
    CHECK(forehead_rounds("'all'") == Numbers{2, 3, 4});
}

TEST_CASE("every hand that the game can reach must score, and no other") {
    CHECK(first_unscorable("hands.list = [2]\nscoring.made = 'bid/2'") == Numbers{1, 1, 2, 1, 4});
    CHECK(first_unscorable("hands.list = [2, 3]\nscoring.made = 'cards/2'").at(2) == 3);
    CHECK(playable_plan(unchecked("hands.list = [2, 4]\nscoring.made = 'cards/2'"), 4).has_value());
    CHECK(playable_plan(unchecked("scoring.missed = 'off/off'"), 4).has_value());
    CHECK(playable_plan(unchecked("[scoring]\nmade = 'bid/bid'\nmade_zero = 5"), 4).has_value());
    CHECK(playable_plan(unchecked("scoring.made = '12/players'"), 4).has_value());
    CHECK(first_unscorable("scoring.made = '12/players'", 5).at(4) == 5);
}

TEST_CASE("a target or a tie-break reaches rounds beyond the plan") {
    const std::string to_three = "hands.list = [1, 1, 1]\nscoring.made = '6/round'\n";
    CHECK(playable_plan(unchecked(to_three), 4).has_value());
    CHECK(first_unscorable(to_three + "hands.target = 50").at(3) == 4);
    CHECK(first_unscorable(to_three + "scoring.tie = 'extra-hands'").at(3) == 4);

    // Whole as long as odd rounds have 1 card and even rounds 2, which a tie at the target upsets.
    const std::string in_step = "hands.list = [1, 2]\nhands.target = 5\nscoring.made = '(round + cards)/2'\n";
    CHECK(playable_plan(unchecked(in_step), 4).has_value());
    CHECK(first_unscorable(in_step + "scoring.tie = 'extra-hands'") == Numbers{0, 0, 1, 2, 4});
}

TEST_CASE("examples are shown for four players, or the nearest table advised") {
    CHECK(usual_table(preset("traditional")) == 4);
    CHECK(usual_table(house_rules("table.fewest_players = 6")) == 6);
    CHECK(usual_table(house_rules("table.most_players = 3")) == 3);
}

}  // namespace ohhell::test
