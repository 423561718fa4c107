#include "model/game/dealing.hpp"
#include "tests/model/round_numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

using People = std::vector<Participant>;

/// Two hands of five cards for four players. Dee deals first.
Table five_cards(const std::string& more_rules = "") {
    return {house_rules("hands.list = [5, 5]\n" + more_rules), 4};
}

People bidding_order(const Round& round) {
    People order;
    for (const Hand& hand : round.hands) order.push_back(hand.who);
    return order;
}

People dealers(const Table& table) {
    People all;
    for (const Round& round : table.game().rounds) all.push_back(must(round.dealer));
    return all;
}

std::optional<int> forbidden_after(int anns, int bens, int cys, const std::string& more_rules = "") {
    Table table = five_cards(more_rules);
    table.bid(ann, anns);
    table.bid(ben, bens);
    CHECK_FALSE(forbidden_bid(table.game().rules, table.current()));
    table.bid(cy, cys);
    return forbidden_bid(table.game().rules, table.current());
}

}  // namespace

TEST_CASE("a game takes 2 to 12 players with names of their own") {
    const Rules& rules = preset("traditional");
    for (const int players : {0, 1, 13}) {
        CHECK(as<refusal::TableSize>(error_of(open_game(rules, names(players), ann))).players == players);
    }
    std::vector<Name> seated = names(3);
    CHECK(is<refusal::NotInRound>(error_of(open_game(rules, seated, dee))));
    seated.push_back(must(Name::parse("BEN")));
    const auto twice = as<refusal::RepeatedName>(error_of(open_game(rules, seated, ann)));
    CHECK(twice.name.text() == "Ben");
    CHECK(Numbers{twice.first_seat, twice.second_seat} == Numbers{2, 4});
    CHECK(is<RulesProblem>(error_of(open_game(house_rules("hands.list = [13]"), names(5), ann))));
}

TEST_CASE("the deal moves clockwise, and bidding ends with the dealer") {
    const Table table(house_rules("hands.max = 3"), 4, ben);
    CHECK(dealers(table) == People{ben, cy, dee, ann, ben});
    CHECK(bidding_order(table.current()) == People{cy, dee, ann, ben});
    CHECK(next_dealer(table.game(), dee) == ann);
}

TEST_CASE("anticlockwise, the deal and the bidding both run the other way") {
    const Table table(house_rules("hands.max = 3\ntable.direction = 'anticlockwise'"), 4, ben);
    CHECK(dealers(table) == People{ben, ann, dee, cy, ben});
    CHECK(bidding_order(table.current()) == People{ann, dee, cy, ben});
    CHECK(table.game().seats == People{ann, ben, cy, dee});
}

TEST_CASE("bids are made in turn, and tricks wait for them all") {
    Table table = five_cards();
    CHECK(as<refusal::Awaited>(table.refusal(Enter{round_1, ben, Phase::bid, 1})).who == ann);
    table.bid(ann, 1);
    for (const Move& early : {Move{Enter{round_1, ann, Phase::tricks, 1}}, Move{TookAll{round_1, ann}},
                              Move{RestTookNone{round_1}}, Move{LetStand{round_1}}}) {
        const auto awaited = as<refusal::Awaited>(table.refusal(early));
        CHECK(awaited.who == ben);
        CHECK(awaited.phase == Phase::bid);
    }
}

TEST_CASE("bids and tricks run from 0 to the hand size") {
    Table table = five_cards();
    for (const int number : {-1, 6}) {
        CHECK(as<refusal::OutOfRange>(table.refusal(Enter{round_1, ann, Phase::bid, number})).number ==
              number);
    }
    table.bids({5, 5, 0, 0});
    for (const int number : {-1, 6}) {
        CHECK(as<refusal::OutOfRange>(table.refusal(Enter{round_1, ann, Phase::tricks, number})).cards == 5);
    }
}

TEST_CASE("entry does not stop at ten") {
    Table table(house_rules("hands.list = [11, 26]"), 2);
    table.rounds({"11/11 1/0", "1/0 26/26"});
    CHECK(table.totals() == Numbers{21, 36});
}

TEST_CASE("a move needs the round in play and a player of it") {
    Table table = five_cards();
    for (const RoundNumber other : {RoundNumber{-1}, RoundNumber{0}, round_2, RoundNumber{3}}) {
        CHECK(is<refusal::RoundNotOpen>(table.refusal(Enter{other, ann, Phase::bid, 1})));
    }
    CHECK(is<refusal::NotInRound>(table.refusal(Enter{round_1, participant_at(4), Phase::bid, 1})));
    table.round("1/1 1/1 1/1 1/2");
    CHECK(is<refusal::RoundNotOpen>(table.refusal(Enter{round_1, dee, Phase::tricks, 2})));
    table.round("1/1 1/1 1/1 1/2");
    CHECK(is<refusal::GameOver>(table.refusal(Enter{round_2, dee, Phase::tricks, 2})));
    CHECK(is<refusal::GameOver>(table.refusal(EndGame{})));
}

TEST_CASE("the hook forbids the bid that would bring the total to the hand size") {
    CHECK(forbidden_after(2, 1, 0) == 2);
    CHECK(forbidden_after(2, 2, 1) == 0);
    CHECK(forbidden_after(0, 0, 0) == 5);
    CHECK_FALSE(forbidden_after(3, 2, 1));
    CHECK_FALSE(forbidden_after(2, 1, 0, "bidding.hook = false"));
    CHECK_FALSE(forbidden_after(2, 1, 0, "bidding.hook_from = 6"));
    CHECK(forbidden_after(2, 1, 0, "bidding.hook_from = 5") == 2);
}

TEST_CASE("the forbidden bid is refused, also when typed over a legal one") {
    Table table = five_cards();
    table.bid(ann, 2);
    table.bid(ben, 1);
    table.bid(cy, 0);
    const auto refused = as<refusal::ForbiddenBid>(table.refusal(Enter{round_1, dee, Phase::bid, 2}));
    CHECK(refused.who == dee);
    CHECK(Numbers{refused.bid, refused.cards} == Numbers{2, 5});
    table.bid(dee, 3);
    CHECK(is<refusal::ForbiddenBid>(table.refusal(Enter{round_1, dee, Phase::bid, 2})));
}

TEST_CASE("if a changed bid makes the dealer's forbidden, the dealer bids again") {
    Table table = five_cards();
    table.bids({2, 1, 0, 1});
    table.took(ann, 3);
    table.bid(ben, 2);
    CHECK(table.current().phase() == Phase::bid);
    CHECK(table.current().awaited(Phase::bid) == dee);
    CHECK(forbidden_bid(table.game().rules, table.current()) == 1);
    table.bid(dee, 0);
    CHECK(table.current().awaited(Phase::tricks) == ben);
}

TEST_CASE("bids made together come in any order and have no hook") {
    Table table = five_cards("bidding.together = true");
    table.bid(cy, 1);
    table.bid(ann, 2);
    table.bid(ben, 1);
    CHECK_FALSE(forbidden_bid(table.game().rules, table.current()));
    table.bid(dee, 1);
    table.tricks({2, 1, 1, 1});
    CHECK(table.totals() == Numbers{12, 11, 11, 11});
    CHECK_FALSE(table.has_foul(round_1));
}

TEST_CASE("of equal highest bids, the earliest leads") {
    Table table(house_rules(""), 4, ben);
    CHECK(table.current().in_role(Role::first_bidder) == cy);
    CHECK(table.current().in_role(Role::dealer) == ben);
    CHECK_FALSE(table.current().in_role(Role::highest_bidder));
    table.bids({3, 0, 1, 3});
    CHECK(table.current().in_role(Role::highest_bidder) == dee);
}

TEST_CASE("tricks come in any order, are never guessed, and close the round when they add up") {
    Table table = five_cards();
    table.bids({2, 1, 0, 1});
    table.took(dee, 2);
    table.took(ann, 2);
    table.took(ben, 1);
    CHECK(table.now() == round_1);
    CHECK(table.totals() == Numbers{0, 0, 0, 0});
    table.took(cy, 0);
    CHECK(table.now() == round_2);
    CHECK(table.totals() == Numbers{12, 11, 10, 0});
}

TEST_CASE("a miscount keeps the round open") {
    Table table = five_cards();
    table.bids({2, 1, 0, 1});
    table.tricks({2, 1, 1, 2});
    CHECK(table.now() == round_1);
    CHECK(is_miscounted(table.game().rules, table.current()));

    SUBCASE("until a number is changed") {
        table.took(cy, 0);
        CHECK(table.totals() == Numbers{12, 11, 10, 0});
        CHECK_FALSE(table.has_foul(round_1));
    }
    SUBCASE("until the table lets it stand, marked") {
        table.play(LetStand{round_1});
        CHECK(table.totals() == Numbers{12, 11, 0, 0});
        CHECK(table.has_foul(round_1));
    }
}

TEST_CASE("tricks that may fall short close the round only on purpose") {
    Table table = five_cards("scoring.tricks_short = 1");
    table.bids({2, 1, 0, 1});
    CHECK(as<refusal::Awaited>(table.refusal(LetStand{round_1})).phase == Phase::tricks);
    table.tricks({2, 1, 0, 0});
    CHECK(is_miscounted(table.game().rules, table.current()));
    table.took(dee, 1);
    CHECK(table.now() == round_1);
    table.play(LetStand{round_1});
    CHECK(table.totals() == Numbers{12, 11, 10, 11});
    CHECK_FALSE(table.has_foul(round_1));
}

TEST_CASE("the rest took none only once the tricks use up the hand") {
    Table table = five_cards();
    table.bids({2, 1, 0, 1});
    table.took(ann, 2);
    CHECK(as<refusal::TricksUnaccounted>(table.refusal(RestTookNone{round_1})).counted == 2);
    table.took(ben, 4);
    CHECK(as<refusal::TricksUnaccounted>(table.refusal(RestTookNone{round_1})).counted == 6);
    table.took(ben, 3);
    table.play(RestTookNone{round_1});
    CHECK(table.totals() == Numbers{12, 0, 10, 0});
}

TEST_CASE("who took the only trick settles the round, whatever was entered") {
    Table table(preset("short"), 3);
    table.bids({0, 1, 1});
    table.took(cy, 1);
    table.play(TookAll{round_1, ben});
    CHECK(table.totals() == Numbers{10, 11, 0});
    CHECK(table.now() == round_2);
}

TEST_CASE("trump can be recorded and changed, unless the rules set it") {
    Table table = five_cards();
    CHECK_FALSE(table.current().trump);
    table.play(CallTrump{round_1, {"hearts"}});
    table.play(CallTrump{round_1, Trump{}});
    CHECK(table.current().trump == Trump{});
    CHECK(as<refusal::UnknownSuit>(table.refusal(CallTrump{round_1, {"oros"}})).name == "oros");
    CHECK(is<refusal::TrumpIsRuled>(
        five_cards("trump.suit = 'spades'").refusal(CallTrump{round_1, {"hearts"}})));
}

TEST_CASE("a move that changes nothing leaves nothing to undo") {
    Table table = five_cards("scoring.bonus = 'always'");
    table.round("1/1 1/1 1/1 1/2");
    table.bid(ben, 2);
    table.play(CallTrump{round_2, {"clubs"}});
    for (const Move& again :
         {Move{Enter{round_2, ben, Phase::bid, 2}}, Move{CallTrump{round_2, {"clubs"}}},
          Move{GiveBonus{round_2, ann, 0}}, Move{table.correction(1, "1/1 1/1 1/1 1/2")}}) {
        CHECK(must(referee(table.game(), again)).empty());
    }
}

TEST_CASE("a game ended early is finished, and its half-played round scores nothing") {
    Table table = five_cards();
    table.round("1/1 1/1 1/1 1/2");
    table.bids({1, 1, 1, 1});
    table.took(ben, 1);
    table.play(EndGame{});
    CHECK(table.game().finished());
    CHECK(table.game().ended_early());
    CHECK(table.game().rounds_played() == 1);
    CHECK(table.totals() == Numbers{11, 11, 11, 0});
}

}  // namespace ohhell::test
