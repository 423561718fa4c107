#include "model/cards/trick.hpp"

#include <algorithm>
#include <random>

#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// The rule as a player would apply it, on the cards' names alone: each card in turn either takes the
/// trick from the one that holds it, or does not.
std::size_t holder_of(const std::vector<std::string>& played, char trump) {
    const auto height = [](const std::string& card) {
        return std::string_view("23456789TJQKA").find(card[0]);
    };
    std::size_t holder = 0;
    for (std::size_t i = 1; i < played.size(); ++i) {
        const bool same_suit = played[i][1] == played[holder][1];
        if (same_suit ? height(played[i]) > height(played[holder]) : played[i][1] == trump) holder = i;
    }
    return holder;
}

Cards cards(std::string_view typed, int decks = 1) {
    return must(parse_cards(typed, decks));
}

}  // namespace

TEST_CASE("the trick referee agrees with the rule, for every trump") {
    std::mt19937 chance(7);
    for (const int decks : {1, 2}) {
        std::vector<std::string> pack;
        for (const char suit : std::string("SHDCSHDC", 4 * static_cast<std::size_t>(decks))) {
            for (const char rank : std::string_view("23456789TJQKA")) pack.push_back({rank, suit});
        }
        int disagreements = 0;
        for (std::size_t trick = 0; trick < 5000; ++trick) {
            std::ranges::shuffle(pack, chance);
            const std::vector played(pack.begin(), pack.begin() + 1 + static_cast<int>(trick % 12));
            std::string typed;
            for (const std::string& card : played) typed += card + ' ';
            const std::size_t trump = trick % 5;
            const auto suit = trump < 4 ? std::optional(standard_suits.at(trump)) : std::nullopt;
            disagreements += judge_trick(cards(typed, decks), suit).winner ==
                                     holder_of(played, std::string_view("SHDC-").at(trump))
                                 ? 0
                                 : 1;
        }
        CHECK(disagreements == 0);
    }
}

TEST_CASE("a verdict gives its reason") {
    using enum TrickVerdict::Reason;
    CHECK(judge_trick(cards("7S AS 2H"), StandardSuit::hearts).reason == only_trump);
    CHECK(judge_trick(cards("7S 3H 2H"), StandardSuit::hearts).reason == highest_trump);
    CHECK(judge_trick(cards("7S AC AD"), StandardSuit::hearts).reason == only_of_suit_led);
    CHECK(judge_trick(cards("7S AS 2H"), std::nullopt).reason == highest_of_suit_led);
    CHECK(judge_trick(cards("AS AS", 2), std::nullopt).first_of_equals);
}

TEST_CASE("cards are read as people write them, and refused by name") {
    CHECK(cards("10h, Q♦ ♣a") == cards("TH QD AC"));
    CHECK(error_of(parse_cards("7S 1H", 1)).found == "1H");
    CHECK(error_of(parse_cards("7S 7s", 1)).kind == CardProblem::Kind::too_often);
    CHECK(error_of(parse_cards("7S 7S 7S", 2)).found == "7S");
}

TEST_CASE("follow suit if you can") {
    const Cards held = cards("2S AH");
    CHECK(may_play(held[0], StandardSuit::spades, held));
    CHECK_FALSE(may_play(held[1], StandardSuit::spades, held));
    CHECK(may_play(held[1], StandardSuit::clubs, held));
}

TEST_CASE("the referee knows which rules use its cards") {
    for (const char* id : {"traditional", "romanian-whist"}) CHECK(uses_standard_cards(preset(id)));
    for (const char* id : {"wizard", "skull-king", "rage", "pocha"})
        CHECK_FALSE(uses_standard_cards(preset(id)));
}

}  // namespace ohhell::test
