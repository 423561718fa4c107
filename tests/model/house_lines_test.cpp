#include "model/game/last_round.hpp"
#include "model/rules/scoring_key.hpp"
#include "model/rules/twists.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// What a formula gives each of three players in the second round, which is "2/2 1/0 1/1" after totals of 10,
/// 0 and 10. Ann deals it, hearts are trump, and Ann has a bonus of 7.
Numbers values_in_round_2(const std::string& formula, const std::string& more = "") {
    Table table(house_rules(more +
                            "\nhands.list = [1, 3]\nscoring.bonus = 'always'\n[[scoring.then]]\nwhen = "
                            "'round == 2'\npoints = '" +
                            formula + '\''),
                3);
    table.trump("clubs");
    table.round("0/0 0/1 0/0");
    table.trump("hearts");
    table.round("2/2+7 1/0 1/1");
    return table.points(2);
}

}  // namespace

TEST_CASE("a formula knows the hand, the seat, the round and the standings") {
    const std::vector<std::pair<std::string, Numbers>> expected{
        {"made", {1, 0, 1}},          {"bonus", {7, 0, 0}},
        {"points", {19, 0, 11}},      {"dealer", {1, 0, 0}},
        {"first", {0, 1, 0}},         {"last", {1, 0, 0}},
        {"bids", {4, 4, 4}},          {"high_bid", {2, 2, 2}},
        {"makers", {2, 2, 2}},        {"trump == hearts", {1, 1, 1}},
        {"trump == none", {0, 0, 0}}, {"part_ends", {1, 1, 1}},
        {"total", {10, 0, 10}},       {"place", {1, 3, 1}},
        {"behind", {0, 10, 0}},       {"ahead", {0, 0, 0}},
        {"all_totals", {20, 20, 20}}};
    for (const auto& [formula, values] : expected)
        CHECK_MESSAGE(values_in_round_2(formula) == values, formula);
    CHECK(values_in_round_2("ahead", "scoring.lowest_wins = true") == Numbers{0, 10, 0});
    CHECK(values_in_round_2("place", "scoring.lowest_wins = true") == Numbers{2, 1, 2});
}

TEST_CASE(
    "a hand is scored by its formula, its part's lines, the file's lines, streaks and penalties, in that "
    "order") {
    Table table(house_rules(R"(
        scoring = {bonus = "always", streak = 1, streak_made = 100, then = [{points = "points*3"}, {when = "round == 2", points = "seen"}]}
        tally = [{name = "seen", next = "points"}]
        [[part]]
        cards = 1
        times = 2
        scoring.then = [{points = "points + 1"}])"),
                2);
    table.play(Adjust{table.now(), ann, -4});
    table.round("0/0+5 0/1");
    CHECK(table.points(1) == Numbers{(10 + 5 + 1) * 3 + 100 - 4, 3});
    table.round("0/1 0/0");
    CHECK(table.points(2) == Numbers{144, 103});
}

TEST_CASE("a formula that fails in play is skipped and marked, and the game goes on") {
    Table table(house_rules(R"(
        hands.list = [1, 1, 1]
        scoring = {missed = "total/4", then = [{name = "Odd", points = "points + 10/total"}]})"),
                2);
    table.rounds({"0/0 0/1", "0/1 0/0"});
    CHECK(table.points(1) == Numbers{10, 0});
    // 10/4 is a fraction, so only the line counts.
    CHECK(table.points(2) == Numbers{1, 10});
    const Scoreboard board(table.game());
    CHECK(must(board.score(round_at(0), ann)).skipped ==
          SkippedFormula{Formula("points + 10/total"), Miscalculation::divides_by_zero});
    CHECK(must(must(board.score(round_at(1), ann)).skipped).cause == Miscalculation::fraction);
    CHECK(table.now() == round_at(2));
}

TEST_CASE("parts follow one another, each with its own rules") {
    const Rules rules = house_rules(R"(
        hands.max = 3
        [[part]]
        cards = "1..most"
        [[part]]
        name = "No trump"
        cards = "most"
        trump.method = "none"
        [[part]]
        cards = 2
        times = "players"
        when = "players < 4"
        forehead = true
        [[part]]
        cards = "most..1")");
    CHECK(Table(rules, 4).hand_sizes() == Numbers{1, 2, 3, 3, 3, 2, 1});
    const Table three(rules, 3);
    CHECK(three.hand_sizes() == Numbers{1, 2, 3, 3, 2, 2, 2, 3, 2, 1});
    CHECK(three.game().rounds[3].trump == Trump{});
    CHECK_FALSE(three.game().rounds[2].trump);
    CHECK(three.game().rounds[5].forehead);
    CHECK(Table(house_rules("[[part]]\ncards = '1..2'\ntimes = 2"), 3).hand_sizes() == Numbers{1, 1, 2, 2});
    CHECK(Table(house_rules("[[part]]\ncards = 'most'"), 7).hand_sizes() == Numbers{7});
}

TEST_CASE("a special round stays special through changes to the table") {
    Table table(house_rules("hands.max = 3\npart = [{cards = '1..3'}, {name = 'Top', cards = 3, trump.method "
                            "= 'none'}, {cards = '2..1'}]"),
                3);
    const auto special_rounds = [&] {
        Numbers numbers;
        for (std::size_t i = 0; i < table.game().rounds.size(); ++i) {
            const Round& round = table.game().rounds[i];
            CHECK((round.trump == Trump{}) == (round.place.part == part_at(1)));
            if (round.trump) numbers.push_back(number_of(round_at(i)));
        }
        return numbers;
    };
    table.play(Join{names(4).back(), cy});
    table.play(Redeal{});
    CHECK(special_rounds() == Numbers{4});
    table.play(PlanRounds{{3, 3, 2, 1}});
    CHECK(special_rounds() == Numbers{2});
    table.play(PlanRounds{{5, 3, 3, 1}});
    CHECK(special_rounds() == Numbers{3});
}

TEST_CASE("a special round that has been played keeps its part when the rules change") {
    Table table(house_rules(R"(
        [[part]]
        cards = "1..2"
        [[part]]
        name = "Double"
        cards = 3
        times = 2
        scoring.then = [{points = "2*points"}])"),
                3);
    table.play(PlanRounds{{3, 3}});
    table.round("2/2 1/1 1/0");
    CHECK(table.points(1) == Numbers{24, 22, 0});
    Rules rules = table.game().rules;
    set_twists(rules, {.no_trump_at_top = true});
    table.play(ChangeRules{rules});
    CHECK(table.points(1) == Numbers{24, 22, 0});
}

TEST_CASE("a part's own cycle of trumps begins with the part") {
    const Table table(house_rules("part = [{cards = '1..2', trump.method = 'none'}, {cards = 3, times = 4, "
                                  "trump.cycle = ['spades', 'hearts', 'clubs']}]"),
                      3);
    std::vector<std::string> trumps;
    for (const Round& round : table.game().rounds) trumps.push_back(must(round.trump).name);
    CHECK(trumps == std::vector<std::string>{"none", "none", "spades", "hearts", "clubs", "spades"});
}

TEST_CASE("if no bid would be left, lines lapse from the last one up, and the hook never does") {
    const auto forbidden = [](const std::string& lines, bool for_dealer) {
        Table table(house_rules("hands.list = [2]\nbidding.forbid = [" + lines + ']'), 2);
        if (for_dealer) table.bid(ann, 0);
        return table.forbidden(for_dealer ? ben : ann);
    };
    CHECK(forbidden("{when = 'bid == 0'}, {when = 'bid == 1'}", false) == Numbers{0, 1});
    CHECK(forbidden("{when = 'bid == 0'}, {when = 'bid > 0'}", false) == Numbers{0});
    CHECK(forbidden("{when = '1'}, {when = 'bid == 1'}", false).empty());
    CHECK(forbidden("{when = 'last and bid == 0'}, {when = 'last and bid == 1'}", true) == Numbers{0, 2});
    CHECK(forbidden("{when = 'last and bid < 2'}", true) == Numbers{2});
}

TEST_CASE("a forbidden bid is refused with its reason, can be let stand, and is then a foul") {
    Table table(house_rules("hands.list = [3]\nbidding.forbid = [{when = 'bids > cards', why = 'Too many'}]"),
                3);
    table.bid(ann, 2);
    CHECK(must(as<refusal::ForbiddenBid>(table.refusal(Enter{table.now(), ben, Phase::bid, 2})).line).why ==
          "Too many");
    table.bid(ben, 1);
    table.bid(ann, 3);
    CHECK(table.current().awaited(Phase::bid) == ben);
    CHECK_FALSE(table.has_foul(round_at(0)));
    table.play(LetBidStand{table.now(), ben, 1});
    CHECK(table.has_foul(round_at(0)));
}

TEST_CASE("calls can be corrected, are cleared by a redeal, and go when their rule goes") {
    const std::string toml =
        "hands.list = [1, 1]\ncall = [{name = 'Extra', values = '0..3', after = true, bonus = 5}]";
    Table table(house_rules(toml), 2);
    table.call(ann, "extra", 1);
    table.play(Redeal{});
    CHECK(table.current().untouched());
    table.round("0/0 0/1");
    table.play(MakeCall{round_at(0), ann, "extra", 3});
    CHECK(table.totals() == Numbers{25, 0});
    table.play(ChangeRules{house_rules("hands.list = [1, 1]")});
    CHECK(table.game().rounds[0].hand_of(ann)->calls.empty());
    table.undo();
    CHECK(table.totals() == Numbers{25, 0});
}

TEST_CASE("a correction with a call that is not allowed is a foul") {
    Table table(house_rules("hands.list = [1, 1]\ncall = [{name = 'blind', allowed = 'behind >= 20'}]"), 2);
    table.round("0/0 0/1");
    WriteRound correction = table.correction(1, "0/0 0/1");
    correction.contents.hand_of(ben)->set_call("blind", 1);
    CHECK(is<refusal::CallNotAllowed>(table.refusal(correction)));
    correction.let_fouls_stand = true;
    table.play(correction);
    CHECK(table.has_foul(round_at(0)));
}

TEST_CASE("Israeli whist can be written as a file") {
    Table table(house_rules(R"(
        hands.list = [13, 13]
        trump = {method = "named", named_by = "first-bidder"}
        [bidding]
        first = "chosen"
        forbid = [{when = "first and bid < 5", why = "The auction's winner bids at least 5"}]
        [scoring]
        made = "10 + bid^2"
        made_zero = "bids < 13 ? 50 : 30"
        missed = "-10*off"
        missed_zero = "10*tricks - 60")"),
                4);
    CHECK(is<refusal::ForbiddenBid>(table.refusal(Enter{table.now(), ben, Phase::bid, 4})));
    table.bid(ann, 6);
    table.round("6/6 4/4 0/0 2/3");
    CHECK(table.points(1) == Numbers{46, 26, 50, -10});

    table.bid(dee, 9);
    CHECK(table.current().awaited(Phase::bid) == ann);
    table.bid(ann, 0);
    table.bid(ben, 0);
    CHECK(table.forbidden(cy) == Numbers{4});
    table.bid(cy, 5);
    table.tricks({0, 2, 2, 9});
    CHECK(table.points(2) == Numbers{30, -40, -30, 91});
}

TEST_CASE("Wizard's Saboteur can be written as a file") {
    Table table(house_rules(R"(
        base = "wizard"
        hands.list = [3, 3]
        bidding.asked = "not dealer"
        scoring.then = [{name = "Saboteur", when = "dealer", points = "20"}])"),
                3);
    CHECK(is<refusal::NotAskedToBid>(table.refusal(Enter{table.now(), cy, Phase::bid, 0})));
    table.round("1/1 1/0 -/2");
    CHECK(table.points(1) == Numbers{30, -10, 20});
    CHECK(Scoreboard(table.game()).standing(cy).rounds_played == 0);

    CHECK(table.current().hand_of(ann)->has_no_bid);
    table.play(ChangeDealer{ben});
    CHECK(table.current().hand_of(ben)->has_no_bid);
    CHECK_FALSE(table.current().hand_of(ann)->has_no_bid);
}

TEST_CASE("ending on exactly 42 can win, unless the top scorer never missed") {
    const auto ranks_after = [](const char* round) {
        Table table(house_rules(R"(
            hands.list = [1]
            scoring.made = "0"
            tally = [{name = "misses", next = "misses + 1 - made"}]
            end.rank = ["place == 1 and misses == 0", "total == 42", "total"])"),
                    3);
        for (const auto& [who, total] : {std::pair{ann, 97}, {ben, 42}, {cy, 60}})
            table.play(Adjust{table.now(), who, total});
        table.round(round);
        return table.ranks();
    };
    CHECK(ranks_after("0/1 0/0 0/0") == Numbers{2, 1, 3});
    CHECK(ranks_after("0/0 0/1 0/0") == Numbers{1, 2, 3});
}

TEST_CASE("a correction brings back a player who was out, and reopens the game") {
    Table table(house_rules("base = 'fodinha'\nhands.list = [3]"), 3);
    table.round("0/3 0/0 0/0");
    CHECK(table.current().hand_of(ann) == nullptr);
    CHECK(table.current().dealer == ben);
    table.play(table.correction(1, "2/3 0/0 0/0"));
    CHECK(table.current().dealer == ann);

    table.round("1/3 3/0 0/0");
    CHECK(table.game().finished());
    CHECK(table.ranks() == Numbers{2, 2, 1});
    table.play(table.correction(2, "1/3 1/0 0/0"));
    CHECK(table.current().hands.size() == 2);
}

TEST_CASE("new rules with another starting total move every total") {
    Table table(house_rules("hands.list = [1, 1]\nend.start = 100"), 2);
    table.round("0/0 0/1");
    table.play(ChangeRules{house_rules("hands.list = [1, 1]\nend.start = 30")});
    CHECK(table.totals() == Numbers{40, 30});
}

TEST_CASE("the last round's needs are not told where they depend on more than a player's own tricks") {
    const auto are_told = [](const std::string& toml) {
        Table table(house_rules("hands.list = [1]\n" + toml), 2);
        table.bids({0, 0});
        return !last_round_needs(table.game()).empty();
    };
    CHECK(are_told("scoring.then = [{when = 'dealer', points = '2*points'}]"));
    CHECK_FALSE(are_told("scoring.made = '10/max(1, makers)*2'"));
    CHECK_FALSE(are_told("end.rank = ['total == 42', 'total']"));
    CHECK_FALSE(are_told("scoring.then = [{when = 'trump == spades', points = '2*points'}]"));
}

TEST_CASE("totals are compared only between games that the house's lines score alike") {
    const ScoringKey plain = scoring_key(preset("traditional"));
    CHECK(scoring_key(house_rules("scoring.then = [{when = 'trump == spades', points = '2*points'}]")) !=
          plain);
    CHECK(scoring_key(house_rules("end.start = 5")) != plain);
    CHECK(scoring_key(house_rules("part = [{cards = 3, scoring.made = '50'}]")) != plain);
    CHECK(scoring_key(house_rules("part = [{cards = 3, trump.method = 'none'}]")) == plain);
    CHECK(scoring_key(preset("skull-king")).stored() ==
          "highest;20 × bid;10 × cards;−10 × off;−10 × off;−10 × cards;2");
}

}  // namespace ohhell::test
