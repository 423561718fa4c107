#include "model/game/table_change.hpp"

#include "model/game/rematch.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// The initial of each round's dealer.
std::string dealers_of(const Table& table) {
    std::string initials;
    for (const Round& round : table.game().rounds)
        initials += table.game().name_of(must(round.dealer)).front();
    return initials;
}

Table six_rounds(int players) {
    return {house_rules("[hands]\nlist = [1, 2, 3, 4, 5, 6]"), players};
}

Join newcomer(int seat, Participant after, Points score = 0) {
    return {names(seat).back(), after, score};
}

}  // namespace

TEST_CASE("a late joiner keeps the past dealers and their starting score") {
    Table table = six_rounds(3);
    table.rounds({"0/0 0/1 0/0", "0/0 2/2 1/0"});
    CHECK(starting_scores(table.game()).lowest == 10);
    CHECK(starting_scores(table.game()).average == 14);
    table.play(newcomer(4, cy, 10));
    table.round("1/1 0/1 1/1 0/0");
    CHECK(dealers_of(table) == "CABCDA");
    CHECK(table.totals() == Numbers{31, 12, 21, 20});
    CHECK(Scoreboard(table.game()).standing(dee).rounds_played == 1);
}

TEST_CASE("a change during a hand waits for the next deal") {
    Table table = six_rounds(3);
    table.bid(ann, 0);
    const Round in_play = table.current();
    table.play(newcomer(4, cy));
    table.play(Leave{ben});
    CHECK(table.current() == in_play);
    CHECK(at_the_table(table.game()) == std::vector{ann, ben, cy, dee});
    CHECK(dealers_of(table) == "CDACDA");

    table.play(Redeal{});
    CHECK(table.current().untouched());
    CHECK(table.current().dealer == cy);
    CHECK(table.current().hand_of(ben) == nullptr);
    CHECK(table.current().hand_of(dee) != nullptr);
}

TEST_CASE("hands shrink to what the deck can deal, and grow back") {
    Table table(house_rules("[hands]\npattern = 'down'\nmin = 7"), 5);
    table.play(newcomer(6, ann));
    CHECK(table.hand_sizes() == Numbers{8, 8, 8, 7});
    table.play(SitOut{ben});
    CHECK(table.hand_sizes() == Numbers{10, 8, 8, 7});
    table.play(Leave{ann});
    CHECK(table.hand_sizes() == Numbers{10, 9, 8, 7});
}

TEST_CASE("whoever sits out neither deals nor scores, and may think again") {
    Table table = six_rounds(3);
    table.round("0/0 0/1 0/0");
    table.play(SitOut{ann});
    CHECK(dealers_of(table) == "CBCABC");
    CHECK(is<refusal::TableSize>(table.refusal(SitOut{ben})));
    table.play(ComeBack{ann, cy});
    CHECK(dealers_of(table) == "CABCAB");
}

TEST_CASE("a leaver ranks last, and comes back with their total") {
    Table table = six_rounds(3);
    table.round("1/1 1/0 0/0");
    table.play(Leave{ann});
    CHECK(table.ranks() == Numbers{3, 2, 1});
    CHECK(rematch_seating(table.game()).names.size() == 2);
    CHECK(is<refusal::AlreadyInGame>(table.refusal(newcomer(1, ben))));
    CHECK(is<refusal::TableSize>(table.refusal(Leave{ben})));
    table.play(ComeBack{ann, ben});
    CHECK(table.game().seats == std::vector{ben, ann, cy});
    CHECK(table.ranks() == Numbers{1, 3, 2});
}

TEST_CASE("the deal follows swapped seats and a wrong dealer") {
    Table table = six_rounds(4);
    table.round("0/0 0/1 0/0 0/0");
    table.play(SwapSeats{ann, ben});
    CHECK(dealers_of(table) == "DBACDB");
    table.play(ChangeDealer{cy});
    CHECK(dealers_of(table) == "DCDBAC");
    table.play(newcomer(5, dee));
    CHECK(dealers_of(table) == "DCDEBA");
}

TEST_CASE("two more and then bed") {
    Table table(house_rules("[hands]\nlist = [1]\ntarget = 500"), 3);
    table.round("0/0 0/1 0/0");
    CHECK(is<RulesProblem>(table.refusal(PlanRounds{{18}})));
    CHECK(is<refusal::HandSize>(table.refusal(PlanRounds{{0}})));
    table.play(PlanRounds{{2, 1}});
    table.rounds({"0/0 2/2 1/0", "0/0 0/1 0/0"});
    CHECK(table.game().finished());
    table.play(PlanRounds{{3}});
    CHECK(table.current().cards == 3);
}

TEST_CASE("nobody joins for a round that is not coming") {
    Table table(house_rules("[hands]\nlist = [1]"), 3);
    table.bid(ann, 0);
    CHECK(is<refusal::NoRoundToCome>(table.refusal(newcomer(4, cy))));
}

TEST_CASE("a forbidden bid and a penalty stand on the table's word") {
    Table table = six_rounds(3);
    CHECK(is<refusal::NoForbiddenBid>(table.refusal(LetBidStand{table.now(), ann, 1})));
    table.bid(ann, 0);
    table.bid(ben, 0);
    table.play(LetBidStand{table.now(), cy, 1});
    table.play(Adjust{table.now(), ben, -5, "revoke"});
    table.tricks({0, 0, 1});
    CHECK(table.has_foul(round_at(0)));
    CHECK(table.totals() == Numbers{10, 5, 11});
    CHECK(is<refusal::BadNote>(table.refusal(Adjust{table.now(), ben, 1, std::string(2001, 'x')})));
    CHECK(is<refusal::PointsOutOfRange>(table.refusal(Adjust{round_at(0), ben, -100'000})));
}

TEST_CASE("a redeal brings a sit-out forward, with its note") {
    Table table = six_rounds(3);
    table.bid(ann, 0);
    table.play(SitOut{ann});
    table.play(Redeal{});
    CHECK(table.current().hand_of(ann) == nullptr);
    CHECK(dealers_of(table) == "CABCAB");
    CHECK(table.game().events.front().round == RoundNumber{1});

    table.bid(ben, 0);
    table.play(ComeBack{ann, cy});
    table.play(Redeal{});
    CHECK(table.current().hand_of(ann) != nullptr);
}

TEST_CASE("the first dealer who sits out and comes back deals after all") {
    Table table = six_rounds(3);
    table.play(SitOut{cy});
    table.play(ComeBack{cy, ben});
    CHECK(dealers_of(table) == "CABCAB");
}

TEST_CASE("no change takes a penalty away unseen") {
    Table table = six_rounds(3);
    table.play(Adjust{table.now(), ann, -5});
    CHECK(is<refusal::AdjustmentPending>(table.refusal(SitOut{ann})));
    CHECK(is<refusal::AdjustmentPending>(table.refusal(Leave{ann})));
    table.play(Redeal{});
    table.round("0/0 0/1 0/0");
    CHECK(table.totals() == Numbers{5, 0, 10});
}

TEST_CASE("under a target there is always a next deal, until it is reached") {
    Table table(house_rules("[hands]\nlist = [1]\ntarget = 20"), 3);
    table.bid(ann, 0);
    table.play(newcomer(4, cy));
    table.play(SitOut{ben});
    table.round("0/0 0/1 0/0");
    CHECK(table.current().hand_of(dee) != nullptr);
    CHECK(table.current().hand_of(ben) == nullptr);
    table.bids({0, 0, 0, 0});
    table.tricks({0, 0, 1, 0});
    CHECK(is<refusal::TargetReached>(table.refusal(PlanRounds{{1}})));
}

}  // namespace ohhell::test
