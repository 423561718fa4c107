#include "app/present/round_heading.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/words/points_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/twists.hpp"
#include "tests/app/keyboard.hpp"

namespace ohhell::test {
namespace {

struct HouseTable : Keyboard {
    void sit_under(const std::string& toml, const Twists& twists = {}) {
        Rules rules = house_rules(toml);
        if (twists != Twists{}) set_twists(rules, twists);
        sit_at(start(rules));
    }
    [[nodiscard]] Prompt prompt() const { return prompt_for(*scorer); }
    [[nodiscard]] ScoreSheet sheet() const {
        return score_sheet_of(scorer->game(), standings_of(scorer->saved()));
    }
};

std::string whole_description(const Rules& rules) {
    std::string all;
    for (const RulesTopic& topic : describe(rules, 4)) all += topic.sentences + ' ';
    return all;
}

}  // namespace

TEST_CASE_FIXTURE(HouseTable, "a call is one key for the chosen player, and steps through its values") {
    sit_under("hands.list = [2, 2]", {.blind_bids = true, .stakes = true});
    CHECK(footer().hint == "Press B for “Bid blind”. Press T for “Stake”.");
    type("bt1ttt0tt");
    CHECK(round(1).hand_of(ann)->calls == NamedNumbers{{"blind", 1}, {"stake", 5}});
    CHECK(round(1).hand_of(ben)->calls.empty());
    CHECK(seat_of(cy).calls.at(1).label == "✓ Stake 10");
    CHECK(footer().undo == "Undo Cy’s call");
    press({Key::Name::backspace});
    CHECK(round(1).hand_of(cy)->call("stake") == 5);
    type("0101");
    CHECK(how_scored_text(scorer->game(), round_at(0), ann) ==
          "Bid 1 and made it, which scores 10 plus the bid: 11. Blind bid made: +11, which makes 22. Stake: "
          "+5, which makes 27.");
    CHECK(how_scored_text(scorer->game(), round_at(0), cy) ==
          "Bid 0 and took 1, which scores nothing: 0. Stake: −5, which makes −5.");
    CHECK(sheet().notes.at(0).text == "Ann: Bid blind, Stake 5 · Cy: Stake 5");
}

TEST_CASE_FIXTURE(HouseTable, "a call that is not allowed is greyed, and the banner says why") {
    sit_under("hands.list = [1]", {.blind_bids = true, .blind_when_behind = 20});
    CHECK_FALSE(seat_of(ann).calls.at(0).is_allowed);
    type("b");
    CHECK(banner() == "Ann may not call “Bid blind”");
    CHECK(prompt().detail == "It is only for a player who is at least 20 behind.");
}

TEST_CASE_FIXTURE(HouseTable, "every forbidden bid is struck before the player speaks, with its reason") {
    sit_under(
        "hands.list = [6]\nbidding.forbid = [{when = 'dealer and bid < 3', why = 'The dealer must be "
        "bold'}]");
    type("10");
    CHECK(keypad_face(*scorer).forbidden == Numbers{0, 1, 2, 5});
    CHECK(banner() == "Cy may not bid 0 to 2 or 5");
    CHECK(prompt().detail ==
          "The dealer must be bold. The others have bid 1, and the bids may not add up to 6.");
    type("1");
    CHECK(prompt().tone == Tone::alarm);
    type("l");
    CHECK(round(1).hand_of(cy)->bid == 1);
    CHECK(sheet().rows.at(0).has_foul);
    CHECK(sheet().notes.at(0).text == "Foul let stand (Cy may not bid 1: The dealer must be bold)");
}

TEST_CASE_FIXTURE(HouseTable, "a special round is announced before the deal, and marked on the sheet") {
    sit_under("hands.list = [1]", {.no_trump_at_top = true});
    CHECK(sheet().rows.at(1).marked_cards() == "★ 1");
    CHECK(legend_of(sheet()).back().meaning == "No trump");
    type("000100");
    CHECK(banner() == "No trump! Ben to bid");
    CHECK(prompt().detail == "There is no trump. Ann deals 1 card each.");
    type("0");
    CHECK(banner() == "Cy to bid");
    CHECK(round_heading(scorer->game()).cards.detail == "Last round · ★ No trump");
}

TEST_CASE_FIXTURE(HouseTable, "a round with no bids goes straight to the tricks") {
    sit_under(
        "part = [{name = 'Golden', cards = 2, times = 2, bidding.asked = '0', scoring.then = [{points = "
        "'20*tricks'}]}]");
    CHECK(banner() == "Golden! Ann leads");
    CHECK(prompt().instruction == "Then enter Ann’s tricks.");
    CHECK_FALSE(round_heading(scorer->game()).bids);
    type("1");
    press({Key::Name::up});
    CHECK(banner() == "How many did Ben take?");
    CHECK(words_of(seat_of(ann).outcome) == "+20");
    CHECK_FALSE(seat_of(ben).offers_made_it);
    type("01");
    CHECK(sheet().rows.at(0).cells.at(2).mark == "–→1");
}

TEST_CASE_FIXTURE(HouseTable, "where the first bidder is chosen, the first bid says who it is") {
    sit_under("hands.list = [5]\nbidding = {first = 'chosen', forbid = [{when = 'first and bid < 2'}]}");
    CHECK(banner() == "Who bids first?");
    press({Key::Name::right});
    CHECK(keypad_face(*scorer).forbidden == Numbers{0, 1});
    type("20");
    CHECK(round(1).first == ben);
    CHECK(banner() == "Ann may not bid 3");
    press({Key::Name::backspace});
    press({Key::Name::backspace});
    CHECK(banner() == "Who bids first?");
}

TEST_CASE_FIXTURE(HouseTable,
                  "named bonuses count up while the bar stays open, also for the round just closed") {
    sit_at(start(preset("skull-king")));
    type("100100");
    scorer->ask_bonus(ann);
    for (const char* name : {"pirates_caught", "pirates_caught", "fourteens"}) scorer->make_call(ann, name);
    CHECK(scorer->bonus_for() == ann);
    CHECK(words_of(seat_of(ann).bonus) == "Bonus +70");
    CHECK(scorer->board().standing(ann).total == 90);
}

TEST_CASE_FIXTURE(HouseTable, "the seat of a player who is out says so") {
    sit_under("base = 'fodinha'\nhands.list = [3]");
    type("000300");
    CHECK(words_of(seat_of(ann).outcome) == "Out");
    CHECK(sheet().notes.at(0).text == "Ann is out");
    CHECK(round_heading(scorer->game()).cards.detail == "Round 2 · House rules");
}

TEST_CASE_FIXTURE(HouseTable, "a formula that fails is marked on the sheet, with its cause") {
    sit_under("hands.list = [1, 1]\nscoring.then = [{name = 'Odd', when = 'first', points = '10/total'}]");
    type("000100");
    CHECK(sheet().rows.at(0).marked_cards() == "ᵃ ? 1");
    CHECK(sheet().notes.at(0).text == "Ann: “10 / total” is skipped, because it divides by zero");
}

TEST_CASE("the twists and the presets are explained without a line's formula or a tally") {
    Rules twisted = preset("up-and-down");
    set_twists(twisted, {true, true, "spades", true, 20, true, 3, true, true});
    const std::string text = whole_description(twisted);
    for (const char* words : {"played twice", "Round 11, No trump", "With spades as trump", "may bid blind",
                              "at least 20 behind", "may stake 5 or 10", "After 3 bids of 0",
                              "the dealer first", "on the dealer’s left leads", "may always bid 0"})
        CHECK_MESSAGE(text.find(words) != std::string::npos, words, " is not in: ", text);
    CHECK(hand_written_rules(twisted).empty());
    for (const Preset& each : presets())
        CHECK_MESSAGE(whole_description(each.rules).find_first_of("?=<>") == std::string::npos, each.id);
}

}  // namespace ohhell::test
