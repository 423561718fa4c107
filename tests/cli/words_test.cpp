#include <algorithm>

#include "app/present/words/formula_words.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/message.hpp"
#include "app/present/words/rules_words.hpp"
#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

TEST_CASE("numbers are put into words") {
    CHECK(Strings{cards_text(1), cards_text(2), tricks_text(0), tricks_text(1)} ==
          Strings{"1 card", "2 cards", "0 tricks", "1 trick"});
    CHECK(Strings{points_text(-3), gain_text(-3), gain_text(0), gain_text(12)} ==
          Strings{"−3", "−3", "+0", "+12"});
    CHECK(Strings{ordinal(1), ordinal(2), ordinal(3), ordinal(11), ordinal(12)} ==
          Strings{"1st", "2nd", "3rd", "11th", "12th"});
}

TEST_CASE("the referee's refusals name who and what") {
    Table table(house_rules("hands.list = [10]"), 4);
    table.bid(ann, 4);
    table.bid(ben, 3);
    table.bid(cy, 1);
    const auto words = [&](const Refusal& refusal) {
        return message_for(refusal, table.game().players).text();
    };
    check_says(words(table.refusal(Enter{table.now(), dee, Phase::bid, 2})), {"Dee may not bid 2"});
    check_says(words(table.refusal(Enter{table.now(), dee, Phase::bid, 11})),
               {"Dee cannot bid 11", "0 to 10"});
    check_says(words(refusal::Miscount{11, 10}), {"That makes 11 tricks, but there were only 10"});
}

TEST_CASE("a suit's mark tells it from the others") {
    const Rules& spanish = house_rules("table.suits = ['oros', 'copas', 'corazones']");
    CHECK(trump_mark(spanish, {"oros"}) == "O");
    CHECK(trump_mark(spanish, {"copas"}) == "Cop");
    CHECK(trump_mark(preset("short"), {"hearts"}) == "♥");
}

TEST_CASE("a game's length is given only when it was one sitting") {
    const auto lasting = [](std::int64_t minutes) {
        return duration_text({.log = sample_game().log(),
                              .started = When{evening},
                              .finished = Instant{static_cast<std::int64_t>(evening) + minutes * 60}});
    };
    CHECK(Strings{lasting(1), lasting(48), lasting(125), lasting(3'000)} ==
          Strings{"1 minute", "48 minutes", "2 h 05 min", ""});
}

TEST_CASE("undo names what it would take back") {
    Table table(three_hands(), 3);
    const auto last = [&] { return step_name(names_of(table.game()), *table.log().undoable()); };
    table.bids({0, 0, 0});
    CHECK(last() == "Cy’s bid");
    table.play(TookAll{table.now(), ben});
    CHECK(last() == "the last tricks");
    table.play(table.correction(1, "0/1 0/0 0/0"));
    CHECK(last() == "correcting round 1");
}

TEST_CASE("every common formula has a plain name") {
    for (const Outcome outcome : {Outcome::made, Outcome::made_zero, Outcome::missed}) {
        for (const NamedFormula& named : named_formulas(outcome))
            CHECK(named.words != named.formula.typeset());
    }
}

TEST_CASE("a formula has its plain name however it was typed, and is shown as itself if it has none") {
    CHECK(formula_words(Formula("10+BID")) == "10 plus the bid");
    CHECK(formula_words(Formula("−2·off")) == "minus 2 for each trick off");
    CHECK(formula_words(Formula("7*round")) == "7 × round");
}

}  // namespace
}  // namespace ohhell::test
