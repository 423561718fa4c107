#include "model/rules/twists.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

Rules twisted(const std::string& toml, const Twists& twists) {
    Rules rules = house_rules(toml);
    set_twists(rules, twists);
    return rules;
}

}  // namespace

TEST_CASE("the turning hand can be played twice") {
    CHECK(Table(twisted("hands = {pattern = 'up-down', max = 3}", {.turn_twice = true}), 4).hand_sizes() ==
          Numbers{1, 2, 3, 3, 2, 1});
    CHECK(Table(twisted("hands.max = 3", {.turn_twice = true}), 4).hand_sizes() == Numbers{3, 2, 1, 1, 2, 3});
}

TEST_CASE("a no-trump hand at the top is an extra largest hand") {
    const Table table(twisted("hands = {pattern = 'up-down', max = 8}", {.no_trump_at_top = true}), 4);
    CHECK(table.hand_sizes() == Numbers{1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1});
    for (std::size_t i = 0; i < table.game().rounds.size(); ++i)
        CHECK(table.game().rounds[i].trump == (i == 8 ? std::optional(Trump{}) : std::nullopt));

    const auto sizes = [](const std::string& hands, bool turn_twice = false) {
        return Table(twisted("hands = {max = 3, " + hands + '}', {turn_twice, true}), 4).hand_sizes();
    };
    CHECK(sizes("pattern = 'up-down'", true) == Numbers{1, 2, 3, 3, 3, 2, 1});
    CHECK(sizes("pattern = 'up'") == Numbers{1, 2, 3, 3});
    CHECK(sizes("pattern = 'down'") == Numbers{3, 3, 2, 1});
    CHECK(sizes("pattern = 'down-up'") == Numbers{3, 2, 1, 2, 3, 3});
    CHECK(sizes("list = [5]") == Numbers{5, 5});
}

TEST_CASE("a suit doubles gains and losses alike, and trump must then be entered") {
    Table table(twisted("hands.list = [5, 5]\nscoring = {made = '10 + 3*bid', missed = '-3*off'}",
                        {.doubling_suit = "spades"}),
                4);
    table.bids({2, 1, 0, 3});
    CHECK(is<refusal::EntryMissing>(table.refusal(Enter{table.now(), ann, Phase::tricks, 2})));
    CHECK(is<refusal::EntryMissing>(table.refusal(TookAll{table.now(), ann})));
    table.trump("spades");
    table.tricks({2, 2, 0, 1});
    CHECK(table.points(1) == Numbers{32, -6, 20, -12});
    table.trump("hearts");
    table.round("2/2 1/2 0/0 3/1");
    CHECK(table.points(2) == Numbers{16, -3, 10, -6});
}

TEST_CASE("a blind bid that is made is doubled") {
    Table table(twisted("hands.list = [5]\nscoring.missed = 'tricks'", {.blind_bids = true}), 3);
    table.call(ann, "blind");
    table.call(cy, "blind");
    table.round("2/2 2/2 2/1");
    CHECK(table.points(1) == Numbers{24, 12, 1});
}

TEST_CASE("blind bids can be kept for those who are far enough behind") {
    Table table(twisted("hands.list = [1, 1]", {.blind_bids = true, .blind_when_behind = 11}), 3);
    CHECK(is<refusal::CallNotAllowed>(table.refusal(MakeCall{table.now(), ann, "blind", 1})));
    table.round("1/1 0/0 1/0");  // 11, 10, 0
    CHECK(is<refusal::CallNotAllowed>(table.refusal(MakeCall{table.now(), ben, "blind", 1})));
    table.call(cy, "blind");
    table.round("0/1 0/0 0/0");
    CHECK(table.points(2) == Numbers{0, 10, 20});
}

TEST_CASE("a stake is won with the bid and lost with a miss, and is never doubled") {
    Table table(twisted("hands.list = [6]\nscoring.made = '10 + bid^2'", {.stakes = true}), 3);
    table.call(ann, "stake", 10);
    table.call(ben, "stake", 10);
    CHECK(is<refusal::BadCall>(table.refusal(MakeCall{table.now(), cy, "stake", 7})));
    table.round("5/5 0/1 0/0");
    CHECK(table.points(1) == Numbers{45, -10, 10});

    Rules rules = twisted("hands.list = [1]", {.stakes = true});
    set_twists(rules, {.doubling_suit = "spades", .blind_bids = true, .stakes = true});
    Table all(rules, 2);
    all.trump("spades");
    all.call(ann, "blind");
    all.call(ann, "stake", 5);
    all.round("1/1 1/0");
    CHECK(all.points(1) == Numbers{2 * 2 * 11 + 5, 0});
}

TEST_CASE("after three bids of 0 the 0 is struck, until another bid breaks the run") {
    Table table(twisted("hands.list = [2, 2, 2, 2, 2]\nbidding.hook = false", {.most_zeros = 3}), 2);
    table.rounds({"0/0 1/2", "0/1 0/1"});
    CHECK(table.forbidden(ann).empty());
    table.round("0/0 0/2");
    CHECK(table.forbidden(ann) == Numbers{0});
    CHECK(table.forbidden(ben).empty());
    table.round("1/0 0/2");
    CHECK(table.forbidden(ann).empty());
    CHECK(table.forbidden(ben) == Numbers{0});
}

TEST_CASE("a hand with no bid neither adds to a run of zeros nor breaks it") {
    Table table(twisted("hands.list = [2, 2, 2, 2]\nbidding = {hook = false, asked = 'round != 2'}",
                        {.most_zeros = 2}),
                3);
    CHECK(twists_of(table.game().rules).most_zeros == 2);
    table.rounds({"0/1 1/1 1/0", "-/0 -/1 -/1", "0/0 1/1 1/1"});
    CHECK(is<refusal::ForbiddenBid>(table.refusal(Enter{table.now(), ann, Phase::bid, 0})));
}

TEST_CASE("where the dealer bids first, the next player leads and the last is hooked") {
    Table table(twisted("hands.list = [3, 3]", {.dealer_bids_first = true}), 4);
    CHECK(table.current().dealer == dee);
    for (const Participant who : {dee, ann, ben}) {
        CHECK(table.current().awaited(Phase::bid) == who);
        table.bid(who, who == ben ? 0 : 1);
    }
    CHECK(table.current().in_role(table.game().rules.bidding.leads) == ann);
    CHECK(table.forbidden(cy) == Numbers{1});
    CHECK(table.game().round(round_at(1)).awaited(Phase::bid) == ann);

    table.play(ChangeDealer{ben});
    CHECK(table.current().last_bidder() == ann);
}

TEST_CASE("under the Canadian rule only a dealer who alone leads is hooked, and may always bid 0") {
    const auto forbidden_after = [](const char* first_round, int others) {
        Table table(twisted("hands.list = [2, 5]", {.canadian = true}), 3);
        table.round(first_round);
        table.bid(ben, others);
        table.bid(cy, 0);
        return table.forbidden(ann);
    };
    CHECK(forbidden_after("2/2 0/0 1/0", 3) == Numbers{2});
    CHECK(forbidden_after("1/1 1/1 1/0", 3).empty());
    CHECK(forbidden_after("2/2 0/0 1/0", 5).empty());
}

TEST_CASE("a twist that is written by hand is recognised, and keeps its own words") {
    const Rules rules = house_rules(R"(
        [[tally]]
        name = "nullen"
        next = "bid==0 ? nullen+1 : 0"
        [[bidding.forbid]]
        when = "bid == 0 and nullen >= 2"
        why = "Niet drie keer nul")");
    CHECK(twists_of(rules) == Twists{.most_zeros = 2});
    Rules changed = rules;
    set_twists(changed, {.stakes = true, .most_zeros = 2});
    set_twists(changed, {.most_zeros = 2});
    CHECK(changed == rules);
}

TEST_CASE("a twist that is taken away leaves the call that a hand-written rule needs") {
    const std::string ours = R"(
        [[call]]
        name = "blind"
        [[bidding.forbid]]
        when = "blind and bid == 0"
    )";
    const Rules rules = house_rules(ours + R"(
        [[scoring.then]]
        when = "blind and made"
        points = "2*points")");
    CHECK(twists_of(rules) == Twists{.blind_bids = true});
    CHECK(without_twists(rules) == house_rules(ours));

    Rules ticked_again = without_twists(rules);
    set_twists(ticked_again, {.blind_bids = true});
    CHECK(ticked_again.calls == rules.calls);
    CHECK(twists_of(ticked_again) == Twists{.blind_bids = true});
}

TEST_CASE("twists combine freely with each other and with any rules, and can be taken away again") {
    check_property(200, [] {
        const Rules plain = without_twists(random_rules(4));
        Twists twists{one_in(2), one_in(2),    std::nullopt, one_in(2), 0,
                      one_in(2), std::nullopt, one_in(2),    one_in(2)};
        if (one_in(2)) twists.doubling_suit = suit_word(pick_from(plain.table.suits));
        if (twists.blind_bids) twists.blind_when_behind = 10 * pick(0, 2);
        if (one_in(2)) twists.most_zeros = pick(1, Twists::most_zeros_choice);
        Rules rules = plain;
        set_twists(rules, twists);
        note(write_rules(rules));
        require(twists_of(must(read_stored_rules(write_rules(rules)))) == twists,
                "they are found again in the file");

        Rules back = without_twists(rules);
        back.bidding.hook = plain.bidding.hook;
        back.bidding.first = plain.bidding.first;
        back.bidding.leads = plain.bidding.leads;
        require(back == plain, "nothing of them is left");
    });
}

}  // namespace ohhell::test
