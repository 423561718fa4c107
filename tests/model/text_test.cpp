#include "model/text.hpp"

#include "model/name.hpp"
#include "model/rules/trump.hpp"
#include "model/when.hpp"
#include "tests/support/checks.hpp"

namespace ohhell::test {
namespace {

using Texts = std::vector<std::string>;

Name name_from(std::string_view typed) {
    return must(Name::parse(typed));
}

}  // namespace

TEST_CASE("a name shows as typed") {
    for (const std::string& typed :
         Texts{"Zoë", "李明", "O'Neil", "R&D <b>", "=1+1", "👩\u200d🍳", "Mary Ann"}) {
        CHECK(name_from(typed).text() == typed);
    }
    CHECK(name_from(" Mary \u00a0\tAnn\n").text() == "Mary Ann");
    CHECK(name_from("Zoe\u0308").text() == "Zoë");
}

TEST_CASE("letter case and Unicode form make no second person") {
    CHECK(name_from("ann") == name_from("Ann"));
    CHECK(name_from("ÉMILE") == name_from("e\u0301mile"));
    CHECK(name_from("Strauß") == name_from("STRAUSS"));
    CHECK(name_from("Ａｎｎ") == name_from("Ann"));
    CHECK(name_from("Zoë") != name_from("Zoe"));
    CHECK(name_from("Ann") != name_from("Anne"));
}

TEST_CASE("unseen marks that come with pasted text make no second person, and no name") {
    for (const std::string& mark : Texts{"\u200b", "\ufeff", "\u200e", "\u2060", "\u00ad"}) {
        CHECK(name_from(mark + "Ann " + mark) == name_from("Ann"));
        CHECK(error_of(Name::parse(mark)) == NameProblem::empty);
    }
}

TEST_CASE("a name is 1 to 40 characters of text") {
    std::string longest;
    for (int i = 0; i < 40; ++i) longest += "李";
    CHECK(name_from(longest).text() == longest);
    CHECK(error_of(Name::parse(longest + "a")) == NameProblem::too_long);
    CHECK(error_of(Name::parse("")) == NameProblem::empty);
    CHECK(error_of(Name::parse(" \u3000")) == NameProblem::empty);
    for (const std::string& typed : Texts{"Zo\xeb", "\xed\xa0\x80", "\x1b[2J", std::string("A\0n", 3)}) {
        CHECK(error_of(Name::parse(typed)) == NameProblem::not_text);
    }
}

TEST_CASE("text is counted and cut by characters") {
    CHECK(text::length("Zoë李") == 4);
    CHECK(text::characters("ë\xff!") == Texts{"ë", "\ufffd", "!"});
    CHECK(text::terminal_width("李明e\u0308") == 5);
    CHECK(text::shortened("Zoë李", 4) == "Zoë李");
    CHECK(text::shortened("Zoë李明", 4) == "Zoë…");
    CHECK(text::shortened("Zoë", 1) == "…");
    CHECK(text::shortened("Zoë", 0).empty());
    CHECK(text::capitalised("épées d'or") == "Épées d'or");
    CHECK(text::capitalised("").empty());
    CHECK(text::split("a,,b,", ',') == Texts{"a", "", "b", ""});
}

TEST_CASE("whole numbers are read as people type them") {
    for (const std::string& typed : Texts{"7", " +7 ", "07", "7.0", "7,00", "７"}) {
        CAPTURE(typed);
        CHECK(text::whole_number(typed) == 7);
    }
    for (const std::string& typed : Texts{"-7", "−7", "–7.0"}) {
        CAPTURE(typed);
        CHECK(text::whole_number(typed) == -7);
    }
    for (const std::string& typed :
         Texts{"", "-", "+-7", "7.5", "7.000", "7 7", "7a", "1e2", "10²", "2147483648"}) {
        CAPTURE(typed);
        CHECK_FALSE(text::whole_number(typed));
    }
}

TEST_CASE("the nearest word takes the fewest edits") {
    CHECK(text::nearest("WIZZARD", {"rage", "wizard", "plump"}) == "wizard");
    CHECK(text::nearest("mix", {"min", "max"}) == "min");
    CHECK(text::nearest("mix", {}).empty());
}

TEST_CASE("a trump is found by its name, its beginning or its symbol") {
    const Texts suits{"spades", "hearts", "diamonds", "clubs"};
    for (const std::string& typed : Texts{"Hearts", "heart", "H", "♥", "♥\ufe0f", "♥ hearts"}) {
        CHECK(must(find_trump(suits, typed)).name == "hearts");
    }
    for (const std::string& typed : Texts{"none", "N", "NT", "No trumps"})
        CHECK(must(find_trump(suits, typed)).is_none());
    CHECK_FALSE(find_trump(suits, ""));
    CHECK_FALSE(find_trump(suits, "oros"));
    CHECK_FALSE(find_trump({"blue", "black"}, "bl"));
    CHECK(must(find_trump({"reddish", "red"}, "red")).name == "red");
    CHECK(must(find_trump({"hearts", "♥ high"}, "♥ high")).name == "♥ high");
    CHECK(symbol_of(must(Trump{"Diamonds"}.standard_suit())) == "♦");
    CHECK_FALSE(Trump{"oros"}.standard_suit());
}

TEST_CASE("a time is written as exactly as it is known") {
    CHECK(When{Instant{1'000'000'000}}.iso() == "2001-09-09T01:46:40Z");
    CHECK(must(When::on_day(1970, 1, 2)).instant == Instant{86'400});
    CHECK(must(When::on_day(1938, 12, 25)).iso() == "1938-12-25");
    CHECK(must(When::on_day(2024, 2, 29)).iso() == "2024-02-29");
    CHECK(must(When::on_day(9999, 12, 31)).iso() == "9999-12-31");
    CHECK(must(When::in_year(1400)).iso() == "1400");
    CHECK(seconds_between(Instant{100}, Instant{40}) == -60);
}

TEST_CASE("a day that the calendar lacks is no date") {
    CHECK_FALSE(When::on_day(1900, 2, 29));
    CHECK_FALSE(When::on_day(2026, 13, 1));
    CHECK_FALSE(When::on_day(2026, 4, 0));
    CHECK_FALSE(When::on_day(2026, 4, 65'537));
    CHECK_FALSE(When::in_year(65'536 + 2026));
}

}  // namespace ohhell::test
