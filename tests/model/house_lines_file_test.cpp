#include "model/rules/rules_toml.hpp"

#include <array>
#include <string>
#include <vector>
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// The file's one problem, which must be under this key and on this line.
template <class Kind>
Kind problem_at(const std::string& key, int line, const std::string& toml) {
    CAPTURE(toml);
    const RulesProblems problems = error_of(read_rules(toml, "Ours"));
    REQUIRE(problems.size() == 1);
    CHECK(problems.front().key == key);
    CHECK(problems.front().line == line);
    return as<Kind>(problems.front().kind);
}

std::string times_over(int times, const std::string& before, const std::string& after) {
    std::string toml;
    for (int i = 0; i < times; ++i) toml += before + std::to_string(i) + after;
    return toml;
}

}  // namespace

TEST_CASE("an unknown name is refused, with a suggestion only if one is near") {
    const auto nearest = [](const std::string& formula) {
        return problem_at<FormulaProblem>(
                   "scoring.then.points", 4,
                   "[[call]]\nname = 'blind'\n[[scoring.then]]\npoints = '" + formula + '\'')
            .nearest;
    };
    CHECK(nearest("10 + trick") == "tricks");
    CHECK(nearest("blnid") == "blind");
    CHECK(nearest("pionts") == "points");
    CHECK(nearest("banana").empty());
    CHECK(nearest("trump == spade") == "spades");
    CHECK(nearest("trump == oros").empty());
    CHECK(
        problem_at<rules_problem::UnknownKey>("call.lable", 3, "[[call]]\nname = 'x'\nlable = 'X'").nearest ==
        "label");
    CHECK(problem_at<rules_problem::UnknownKey>("zebra", 1, "zebra = 1").nearest.empty());
    CHECK(problem_at<rules_problem::UnknownBase>("base", 1, "base = 'poker-night'").nearest.empty());
}

TEST_CASE("a name is refused where it is not known yet") {
    const std::string late_call = "\n[[call]]\nname = 'extra'\nafter = true";
    const std::vector<std::array<std::string, 3>> cases{
        {"bidding.forbid.when", "[[bidding.forbid]]\nwhen = 'tricks > 0'", "tricks"},
        {"bidding.forbid.when", "[[bidding.forbid]]\nwhen = 'extra'" + late_call, "extra"},
        {"bidding.asked", "[bidding]\nasked = 'bid > 0'", "bid"},
        {"bidding.asked", "[bidding]\nasked = 'not first'\nfirst = 'chosen'", "first"},
        {"scoring.made", "[scoring]\nmade = 'points + 1'", "points"},
        {"scoring.made", "[scoring]\nmade = 'most'", "most"},
        {"call.allowed", "[[call]]\nallowed = 'made'\nname = 'blind'", "made"},
        {"part.cards", "[[part]]\ncards = '1..round'", "round"},
        {"part.bidding.asked", "[[part]]\nbidding.asked = 'makers'\ncards = 1", "makers"},
        {"end.rank", "[end]\nrank = ['total', 'bid']", "bid"}};
    for (const auto& [key, toml, name] : cases) {
        const auto problem = problem_at<FormulaProblem>(key, 2, toml);
        CHECK(problem.kind == FormulaProblem::Kind::not_known_here);
        CHECK(problem.found == name);
    }
}

TEST_CASE("a call or a tally needs a name of its own") {
    using enum rules_problem::BadOwnName::Why;
    const auto why = [](const std::string& name) {
        return problem_at<rules_problem::BadOwnName>(
                   "call.name", 4, "[[call]]\nname = 'blind'\n[[call]]\nname = '" + name + '\'')
            .why;
    };
    for (const char* name : {"bid", "Total", "floor", "and", "spades", "none", "player", "high_bid"})
        CHECK(why(name) == built_in);
    for (const char* name : {"", "two words", "2nd", "a+b", "_"}) CHECK(why(name) == not_a_word);
    CHECK(why("BLIND") == repeated);
    CHECK(problem_at<rules_problem::BadOwnName>("tally.name", 2,
                                                "call = [{name = 'x'}]\ntally = [{name = 'x', next = '1'}]")
              .why == repeated);
}

TEST_CASE("a part that is empty or cannot be dealt is refused") {
    problem_at<rules_problem::MissingKey>("part.cards", 3, "[[part]]\ncards = 1\n[[part]]");
    problem_at<rules_problem::BadPart>("part.times", 3, "[[part]]\ncards = 1\ntimes = 0");
    problem_at<rules_problem::BadPart>("part.times", 3, "[[part]]\ncards = 1\ntimes = 99999");
    problem_at<rules_problem::BadPart>("part.cards", 2, "[[part]]\ncards = '0..3'");
    problem_at<rules_problem::CannotDeal>("part.cards", 3, "table.deck = 10\n[[part]]\ncards = 6");
    problem_at<rules_problem::NoRounds>("part", 1, "[[part]]\ncards = 1\nwhen = 'players > 20'");
    problem_at<rules_problem::TooManyRounds>("part", 1, "[[part]]\ncards = '1..4'\ntimes = 60");
    problem_at<rules_problem::TrumpMissing>("part.trump.suit", 1,
                                            "[[part]]\ncards = 1\ntrump.method = 'fixed'");
    problem_at<rules_problem::NotForAPart>("part.scoring.tie", 3,
                                           "[[part]]\ncards = 1\nscoring.tie = 'shared'");
    problem_at<rules_problem::Expected>("part", 1, "[part]\ncards = 1");
}

TEST_CASE("what can be tried beforehand is tried") {
    const auto cause = [](const std::string& key, const std::string& toml) {
        return problem_at<rules_problem::Unscorable>(key, 2, toml).cause;
    };
    CHECK(cause("scoring.then.points", "[[scoring.then]]\npoints = 'points/2'\nwhen = 'trump == clubs'") ==
          Miscalculation::fraction);
    CHECK(cause("scoring.then.points",
                "[[scoring.then]]\npoints = 'stake/2'\n[[call]]\nname = 'stake'\nvalues = [5]") ==
          Miscalculation::fraction);
    CHECK(cause("part.scoring.made", "[[part]]\nscoring.made = '1/bid'\ncards = 1") ==
          Miscalculation::divides_by_zero);
    CHECK(cause("tally.next", "[[tally]]\nnext = '1/tricks'\nname = 'x'") == Miscalculation::divides_by_zero);
    CHECK(cause("bidding.forbid.when", "[[bidding.forbid]]\nwhen = '1/bid'") ==
          Miscalculation::divides_by_zero);
    CHECK(read_rules("[[scoring.then]]\npoints = 'points/2'\nwhen = 'points % 2 == 0'", "Ours"));
}

TEST_CASE("a bid that is forbidden is not tried") {
    CHECK(read_rules("bidding.forbid = [{when = 'bid == 0'}]\nscoring.then = [{points = 'floor(60/bid)'}]",
                     "Ours"));
}

TEST_CASE("switching bonuses off takes the base's named bonuses away") {
    const Rules rules = house_rules("base = 'skull-king'\nscoring.bonus = 'none'");
    REQUIRE(rules.calls.size() == 1);
    CHECK(rules.calls.front().name == "wager");
}

TEST_CASE("a file may have 50 entries of each kind") {
    const std::vector<std::array<std::string, 3>> kinds{
        {"call", "[[call]]\nname = 'c", "'\n"},
        {"tally", "[[tally]]\nnext = 1\nname = 't", "'\n"},
        {"part", "[[part]]\ncards = 1\nname = 'p", "'\n"},
        {"scoring.then", "[[scoring.then]]\npoints = 'points + ", "'\n"},
        {"bidding.forbid", "[[bidding.forbid]]\nwhen = 'bid == ", "'\n"}};
    std::string all;
    for (const auto& [key, before, after] : kinds) {
        CHECK(problem_at<rules_problem::TooManyEntries>(key, 1, times_over(51, before, after)).entries == 51);
        all += times_over(50, before, after);
    }
    const Rules rules = house_rules(all);
    CHECK(must(read_stored_rules(write_rules(rules))) == rules);
}

TEST_CASE("rules that could not be stored or exported are refused") {
    const std::string sentence(200, 'x');
    const std::string toml =
        times_over(50,
                   "[[scoring.then]]\npoints = 1\nnote = '" + sentence + "'\nname = '" + sentence.substr(9),
                   "'\n") +
        times_over(50, "[[part]]\ncards = 1\nnote = '" + sentence + "'\nname = '" + sentence.substr(9),
                   "'\n");
    CHECK(is<rules_problem::TooLongWrittenOut>(error_of(read_rules(toml, "Ours")).at(0).kind));
}

TEST_CASE("a file adds to its base's calls and lines, but its hands replace the base's parts") {
    const Rules added =
        house_rules("base = 'skull-king'\ncall = [{name = 'loot'}, {name = 'wager', values = [50]}]");
    CHECK(added.calls.size() == preset("skull-king").calls.size() + 1);
    CHECK(added.find_call("wager")->values == Numbers{0, 50});
    CHECK(house_rules("base = 'skull-king'\ncall = []\nscoring.then = []").calls.empty());
    CHECK(Table(house_rules("base = 'joker'\nhands.list = [2, 3]"), 4).hand_sizes() == Numbers{2, 3});
    CHECK(Table(house_rules("base = 'joker'\npart = [{cards = 4}]"), 4).hand_sizes() == Numbers{4});
}

}  // namespace ohhell::test
