#include "model/rules/hand_points.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

// The points are examples published in Wikipedia's article "Oh Hell", in the Skull King rulebook, on rules
// sites and by other score-keepers. Where an example gave no hand size, or said only "a miss", one is filled
// in.
namespace ohhell::test {
namespace {

struct PublishedHand {
    int bid;
    int tricks;
    int cards;
    Points points;
};

void check_variant(const std::string& variant, const std::string& base,
                   const std::vector<std::string>& formulas, const std::vector<PublishedHand>& examples) {
    std::string toml = "base = '" + base + "'\n[scoring]\n";
    for (const std::string& formula : formulas) toml += formula + '\n';
    const Rules rules = house_rules(toml);
    for (const PublishedHand& hand : examples) {
        INFO(variant, ": ", hand.bid, "/", hand.tricks, " of ", hand.cards);
        CHECK(must(hand_points(rules.scoring, {hand.bid, hand.tricks, hand.cards, 1, 4})) == hand.points);
    }
}

}  // namespace

TEST_CASE("the variants of Oh Hell score as published") {
    check_variant("set penalty", "traditional", {"too_many = 'tricks'", "too_few = '-10'"},
                  {{4, 4, 6, 14}, {4, 3, 6, -10}});
    check_variant("progressive penalty", "traditional", {"missed = '-bid - 10*off'"},
                  {{4, 3, 6, -14}, {4, 2, 6, -24}});
    check_variant("exact with penalty", "traditional", {"missed = '-bid'"}, {{3, 2, 5, -3}});
    check_variant("ten times, no penalty", "traditional", {"made = '10*bid'"}, {{4, 4, 6, 40}});
    check_variant("ten times, penalty and 5-point zero", "traditional",
                  {"made = '10*bid'", "made_zero = '5'", "missed = '-10*bid'", "missed_zero = '-5'"},
                  {{4, 3, 6, -40}, {0, 1, 3, -5}});
    check_variant("Double Whammy", "traditional",
                  {"made = 'bid == 1 ? 15 : max(10, 11*bid)'", "missed = 'tricks'"},
                  {{2, 2, 4, 22}, {4, 4, 6, 44}});
    check_variant("Cypriot", "traditional",
                  {"made = '10 + 5*bid'", "missed = '-5*bid'", "missed_zero = '-10'"}, {{3, 2, 5, -15}});
    check_variant("adjusted zero", "traditional", {"made_zero = '5 + cards'"}, {{0, 0, 1, 6}});
    check_variant("progressive", "traditional", {"made = '10 + bid^2'"}, {{4, 4, 6, 26}});
    check_variant("variant negative", "traditional", {"made = '0'", "missed = 'cards'"}, {{1, 2, 5, 5}});
    check_variant("Get Fred", "traditional", {"missed = '-off'"}, {{3, 4, 6, -1}});
}

TEST_CASE("the relatives of Oh Hell score as published") {
    check_variant("Nomination Whist", "nomination-whist", {}, {{3, 3, 5, 13}});
    check_variant("Wizard", "wizard", {}, {{3, 3, 5, 50}, {2, 4, 6, -20}});
    check_variant("Skull King 2021", "skull-king", {}, {{3, 3, 5, 60}, {0, 0, 7, 70}});
    check_variant("Skull King Rascal", "traditional",
                  {"made = '10*cards'", "missed = 'off == 1 ? 5*cards : 0'"},
                  {{0, 0, 5, 50}, {3, 3, 5, 50}, {3, 3, 6, 60}});
    check_variant("Kachuful 10+b", "kachuful", {}, {{3, 3, 5, 13}});
    check_variant("Kachuful 10b", "traditional", {"made = '10*bid'", "made_zero = '10'"},
                  {{1, 1, 3, 10}, {3, 3, 5, 30}});
    check_variant("Kachuful 10+5b", "traditional", {"made = '10 + 5*bid'", "missed = '-5*off'"},
                  {{1, 1, 3, 15}, {5, 5, 7, 35}, {2, 3, 5, -5}, {4, 1, 6, -15}});
    check_variant("Boerenbridge 5+b", "traditional", {"made = '5 + bid'", "missed = '-off'"},
                  {{7, 2, 9, -5}});
    check_variant("Boerenbridge 10+2b", "boerenbridge", {}, {{1, 1, 3, 12}, {3, 3, 5, 16}});
    check_variant("Chinees poepen", "traditional", {"made = '6 + 2*bid'", "missed = '-2*off'"},
                  {{2, 2, 4, 10}, {0, 4, 6, -8}});
    check_variant(
        "Rikiki 20 a trick", "traditional",
        {"made = '20*bid'", "made_zero = '10'", "too_many = '20*bid - 2*off'", "too_few = '-2*off'"},
        {{5, 2, 7, -6}});
    check_variant("Podrida", "traditional", {"made = '10 + 3*bid'"}, {{2, 2, 4, 16}, {3, 2, 5, 0}});
    check_variant("Plump (1)", "plump", {}, {{0, 0, 2, 5}});
    check_variant(
        "Joker, khishti -200", "traditional",
        {"made = 'bid == cards ? 100*cards : 50 + 50*bid'", "missed = 'tricks == 0 ? -200 : 10*tricks'"},
        {{3, 3, 5, 200}, {3, 0, 5, -200}, {0, 2, 4, 20}, {9, 9, 9, 900}, {1, 1, 1, 100}});
    check_variant("German Bridge", "traditional", {"made = '10 + bid^2'", "missed = '-off^2'"},
                  {{1, 1, 3, 11}, {5, 5, 7, 35}, {0, 2, 4, -4}, {4, 2, 6, -4}, {7, 1, 9, -36}});
}

}  // namespace ohhell::test
