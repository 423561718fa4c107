#include "model/rules/formula.hpp"

#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

using Kind = FormulaProblem::Kind;

constexpr Situation sample_hand{.bid = 2, .tricks = 5, .cards = 7, .round = 11, .players = 4};

int value_of(std::string_view typed) {
    return must(must(Formula::parse(typed)).evaluate(sample_hand));
}

Miscalculation mishap(std::string_view typed) {
    return error_of(must(Formula::parse(typed)).evaluate(sample_hand));
}

FormulaProblem why_refused(std::string_view typed) {
    return error_of(Formula::parse(typed));
}

void check_refused(Kind kind, const std::vector<std::string>& texts) {
    for (const std::string& typed : texts) {
        CAPTURE(typed);
        CHECK(why_refused(typed).kind == kind);
    }
}

}  // namespace

TEST_CASE("a formula knows six things about a hand") {
    CHECK(value_of("bid") == 2);
    CHECK(value_of("tricks") == 5);
    CHECK(value_of("off") == 3);
    CHECK(value_of("cards") == 7);
    CHECK(value_of("round") == 11);
    CHECK(value_of("players") == 4);
    CHECK(must(Formula("off").evaluate({.bid = 5, .tricks = 2})) == 3);
}

TEST_CASE("arithmetic binds as it does at school") {
    CHECK(value_of("10") == 10);
    CHECK(value_of("10 + 5*bid") == 20);
    CHECK(value_of("(10 + 5)*bid") == 30);
    CHECK(value_of("10 - bid - 1") == 7);
    CHECK(value_of("24/bid/players") == 3);
    CHECK(value_of("-off^2") == -9);
    CHECK(value_of("(-off)^2") == 9);
    CHECK(value_of("2^3^2") == 512);
    CHECK(value_of("10 - -off") == 13);
    CHECK(value_of("-off*(off + 1)/2") == -6);
    CHECK(value_of("2.5*bid") == 5);
}

TEST_CASE("printed signs, capitals and odd spaces are understood") {
    CHECK(value_of("−2·off") == -6);
    CHECK(value_of("–10 × off") == -30);
    CHECK(value_of("10 + bid²") == 14);
    CHECK(value_of("−off²") == -9);
    CHECK(value_of("players ÷ bid") == 2);
    CHECK(value_of("(bid ≤ 2) + (bid ≥ 3) + (bid ≠ 0)") == 2);
    CHECK(value_of("\t10\u00a0+ BID\n") == 12);
}

TEST_CASE("a formula can compare and choose") {
    CHECK(value_of("bid == 2 ? 5 : 10") == 5);
    CHECK(value_of("bid != 2 ? 5 : 10") == 10);
    CHECK(value_of("bid < 2 ? 1 : bid <= 2 ? 2 : 3") == 2);
    CHECK(value_of("bid > 2 ? 1 : bid >= 3 ? 2 : 3") == 3);
    CHECK(value_of("bid + 3 == tricks") == 1);
    CHECK(value_of("abs(bid - tricks)") == 3);
    CHECK(value_of("min(bid, tricks)") == 2);
    CHECK(value_of("max (bid, cards, tricks)") == 7);
    CHECK(value_of("max(bid < 3, bid < 1 ? 9 : 0)") == 1);
}

TEST_CASE("and, or and not bind more loosely than a comparison, and stop once the answer is known") {
    CHECK(value_of("bid == 2 and tricks == 5") == 1);
    CHECK(value_of("bid == 2 and tricks == 4") == 0);
    CHECK(value_of("bid or 0") == 1);
    CHECK(value_of("not bid == 3") == 1);
    CHECK(value_of("not not bid") == 1);
    CHECK(value_of("1 or 0 and 0") == 1);
    CHECK(value_of("not 0 and 0") == 0);
    CHECK(value_of("bid == 2 or tricks == 2 ? 7 : 8") == 7);
    CHECK(value_of("bid != 2 and 1/(bid - 2)") == 0);
    CHECK(value_of("bid == 2 or 1/(bid - 2)") == 1);
    CHECK(Formula("NOT(bid)and-off%2").typeset() == "not (bid) and −off % 2");
}

TEST_CASE("floor rounds down, and % gives what is left over from that") {
    CHECK(value_of("floor(tricks/2)") == 2);
    CHECK(value_of("floor(-tricks/2)") == -3);
    CHECK(value_of("floor(0.1*3*10)") == 3);
    CHECK(value_of("cards % 3") == 1);
    CHECK(value_of("-cards % 3") == 2);
    CHECK(value_of("1 + cards % 4 * 2") == 7);
    CHECK(mishap("1 % 0") == Miscalculation::divides_by_zero);
}

TEST_CASE("trump is compared with a suit, however either is spelt") {
    const std::string suit = suit_word("Épées d’or");
    const Situation dealt{.trump = &suit};
    CHECK(must(Formula("trump == ÉPÉES_D_OR").evaluate(dealt)) == 1);
    CHECK(must(Formula("epeesdor != trump").evaluate(dealt)) == 0);
    CHECK(must(Formula("trump == ♠ or trump == none").evaluate(dealt)) == 0);
    CHECK(mishap("trump == spades") == Miscalculation::not_known);
}

TEST_CASE("what a calculator would take but a score-keeper must not is refused") {
    check_refused(Kind::assigns, {"bid = 0 ? 5 : 10", "bid += 1", "bid => 1"});
    check_refused(Kind::stray_comma, {"1,5", "(1,5)", "abs(1,5)", "max((1,5), 2)"});
    check_refused(Kind::chained_comparison,
                  {"1 < bid < 2", "bid == tricks == 0", "max(1 < bid + 1 <= 2, 0)"});
    check_refused(Kind::unknown_word, {"sin(bid)", "sum(1, 2)", "rint(bid)"});
    check_refused(Kind::misplaced, {"1e3"});
    check_refused(Kind::trump_not_compared,
                  {"trump", "trump + 1", "trump == 1", "trump > spades", "trump == trump"});
    check_refused(Kind::unknown_sign, {"bid && tricks", "bid || 1", "\"a\"", "bid³", "\xff"});
}

TEST_CASE("a formula that is not whole is refused") {
    check_refused(Kind::empty, {"", " \t"});
    check_refused(Kind::unbalanced_brackets, {"(bid", "bid)", ")bid("});
    check_refused(Kind::unfinished, {"10 +", "bid ? 1", "-"});
    check_refused(Kind::misplaced, {"1 0", "2bid", "2(bid)", "1.2.3", "* bid", "()", "max()", "bid : 1"});
    CHECK_THROWS_AS(Formula("10 +"), std::logic_error);
}

TEST_CASE("a refusal names what it found") {
    CHECK(why_refused("10 + sin(bid)").found == "sin");
    CHECK(why_refused("bid € 2").found == "€");
    CHECK(why_refused("2bid + 1").found == "bid");
}

TEST_CASE("a formula may have 200 characters, however many bytes they take") {
    std::string typed = "10";
    for (int i = 0; i < 99; ++i) typed += "×1";
    CHECK(value_of(typed) == 10);
    CHECK(why_refused(typed + "0").kind == Kind::too_long);
}

TEST_CASE("dividing by zero is caught even where the result hides it") {
    for (const char* typed : {"1/0", "0/0", "10/(bid - 2)", "min(5, 1/0)", "1/(1/0)", "1/0 > 1", "0^-1"}) {
        CAPTURE(std::string(typed));
        CHECK(mishap(typed) == Miscalculation::divides_by_zero);
    }
    CHECK(value_of("bid == 2 ? 0 : 10/(bid - 2)") == 0);
}

TEST_CASE("a result must be a whole number within the limit") {
    CHECK(mishap("tricks/2") == Miscalculation::fraction);
    CHECK(mishap("(-off)^0.5") == Miscalculation::fraction);
    CHECK(value_of("0.1*3*10") == 3);
    CHECK(value_of("100000") == 100'000);
    CHECK(value_of("-100000") == -100'000);
    for (const char* typed : {"100001", "-100001", "9^999", "9^999 - 9^999", "99999999999999999999"}) {
        CAPTURE(std::string(typed));
        CHECK(mishap(typed) == Miscalculation::too_large);
    }
}

TEST_CASE("formulas are equal whatever their spelling, and keep it") {
    CHECK(Formula("10+BID²") == Formula("10 + bid^2"));
    CHECK(Formula("10 + bid") != Formula("10 - bid"));
    CHECK(Formula(" 10+BID² ").text() == "10+BID²");
    CHECK(Formula("10*Round").uses("round"));
    CHECK_FALSE(Formula("10*cards").uses("round"));
}

TEST_CASE("a formula is typeset as in a rule book") {
    CHECK(Formula("-2*off^2").typeset() == "−2 × off²");
    CHECK(Formula("bid==0?-5:max(1,(bid-1)^20)").typeset() == "bid == 0 ? −5 : max(1, (bid − 1)^20)");
}

TEST_CASE("any row of signs is refused, or reads the same once typeset") {
    static const std::vector<std::string> parts{"2",     "bid", "-", "*", "^", "/",    "<",
                                                "? 1 :", "?",   ":", "(", ")", "max(", ","};
    check_property(2000, [] {
        std::string typed;
        for (int left = pick(1, 6); left > 0; --left) typed += pick_from(parts) + ' ';
        note(typed);
        if (const auto formula = Formula::parse(typed)) {
            const Formula again(formula->typeset());
            require(again == *formula && again.evaluate(sample_hand) == formula->evaluate(sample_hand),
                    "it reads the same");
        }
    });
}

}  // namespace ohhell::test
