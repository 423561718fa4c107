#include "tests/model/round_numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

Table restarted(const Table& table) {
    return {table.log().first_rules(), table.entries()};
}

}  // namespace

TEST_CASE("no bid yet is not a bid of 0, also after a restart") {
    const Table table = restarted(Table(preset("short"), 3));
    for (const Hand& hand : table.current().hands) {
        CHECK_FALSE(hand.bid);
        CHECK_FALSE(hand.made());
        CHECK_FALSE(Scoreboard(table.game()).score(round_1, hand.who));
    }
    CHECK_FALSE(table.game().previous_round());
    CHECK(table.log().undoable() == nullptr);
    CHECK(table.log().redoable() == nullptr);
}

TEST_CASE("a finished round does not come up again after a restart") {
    Table table(preset("short"), 3);
    table.round("0/0 0/1 0/0");
    table = restarted(table);
    CHECK(table.now() == round_2);
    CHECK(table.game().previous_round() == round_1);
    CHECK(table.current().awaited(Phase::bid) == ben);
}

TEST_CASE("undo crosses into the last round and clears its last entry") {
    Table table(preset("short"), 3);
    table.round("0/0 0/1 0/0");
    table.play(CallTrump{round_2, {"hearts"}});
    table.undo();
    table.undo();
    CHECK(table.now() == round_1);
    CHECK(table.current().hands == std::vector<Hand>{{ann, 0, 0}, {ben, 0, 1}, {cy, 0}});
    CHECK(table.totals() == Numbers{0, 0, 0});

    SUBCASE("redo crosses a restart") {
        table = restarted(table);
        table.redo();
        table.redo();
        CHECK(table.current().trump == Trump{"hearts"});
        CHECK(table.log().redoable() == nullptr);
    }
    SUBCASE("a new move leaves nothing to redo") {
        table.took(cy, 1);
        CHECK(table.log().redoable() == nullptr);
    }
}

TEST_CASE("undo brings back what was typed over, with the dealer's bid that it cost") {
    Table table(preset("traditional"), 3);
    table.bids({3, 3, 3});
    table.bid(ann, 4);
    CHECK(as<Enter>(table.log().undoable()->facts.front()) == Enter{round_1, ann, Phase::bid, 4});
    table.undo();
    CHECK(table.current().hands == std::vector<Hand>{{ann, 3}, {ben, 3}, {cy, 3}});
}

TEST_CASE("a step says which move it was, even where its facts could be another's") {
    Table table(house_rules("hands.list = [1, 1]"), 2);
    CHECK(as<Step>(table.entries().front()).move == MoveKind::open_game);
    const auto kind_of = [&](const Move& move) { return must(referee(table.game(), move)).move; };
    table.bid(ann, 0);
    CHECK(kind_of(Enter{round_1, ben, Phase::bid, 0}) == MoveKind::enter);
    CHECK(kind_of(LetBidStand{round_1, ben, 1}) == MoveKind::let_bid_stand);
    table.bid(ben, 0);
    table.took(ann, 1);
    CHECK(kind_of(Enter{round_1, ben, Phase::tricks, 0}) == MoveKind::enter);
    CHECK(kind_of(RestTookNone{round_1}) == MoveKind::rest_took_none);
    CHECK(kind_of(TookAll{round_1, ann}) == MoveKind::took_all);
    CHECK(kind_of(SwapSeats{ann, ben}) == MoveKind::swap_seats);
}

TEST_CASE("undo reopens a game just finished") {
    Table table(house_rules("hands.list = [1]"), 2);
    SUBCASE("played out") {
        table.round("1/1 1/0");
    }
    SUBCASE("ended early") {
        table.play(EndGame{});
    }
    REQUIRE(table.game().finished());
    table.undo();
    CHECK(table.now() == round_1);
}

TEST_CASE("loading neither plans nor referees again") {
    Table table(house_rules("hands.list = [2, 4]\nbidding.hook = false"), 2);
    table.round("1/1 1/1");
    const Table loaded(house_rules("hands.list = [9]\ntable.direction = 'anticlockwise'"), table.entries());
    CHECK(loaded.game().rounds == table.game().rounds);
    CHECK(loaded.totals() == Numbers{11, 11});
}

TEST_CASE("an entry that no referee could have written is damage, and changes nothing") {
    const Table table(preset("short"), 3);
    const Round& sound = table.current();
    const auto written = [&](auto change) {
        Round round = sound;
        change(round);
        return Step{MoveKind::write_round, {RoundWritten{round_1, round}}};
    };
    const std::vector<Entry> damaged{
        Undo{},
        Redo{},
        Step{},
        Step{MoveKind::enter, {Enter{RoundNumber{0}, ann, Phase::bid, 0}}},
        Step{MoveKind::enter, {Enter{RoundNumber{10}, ann, Phase::bid, 0}}},
        Step{MoveKind::enter, {Enter{round_1, dee, Phase::bid, 0}}},
        Step{MoveKind::enter, {Enter{round_1, ann, Phase::bid, 0}, Enter{round_1, ben, Phase::bid, 2}}},
        Step{MoveKind::give_bonus, {GiveBonus{round_1, ann, 100'001}}},
        Step{MoveKind::let_stand, {RoundClosed{round_1}}},
        Step{MoveKind::swap_seats, {Seated{}}},
        Step{MoveKind::swap_seats, {Seated{{ann, ann}}}},
        Step{MoveKind::swap_seats, {Seated{{ann, dee}}}},
        Step{MoveKind::join, std::vector<Fact>(10, Joined{{names(1).front()}})},
        Step{MoveKind::plan_rounds, {Planned{RoundNumber{11}, {sound}}}},
        Step{MoveKind::plan_rounds, {Planned{round_2, std::vector(200, sound)}}},
        written([](Round& round) { round.cards = 27; }),
        written([](Round& round) { round.dealer = ann; }),
        written([](Round& round) { round.hands.clear(); }),
        written([](Round& round) { round.closed = true; })};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        CAPTURE(i);
        CHECK_THROWS_AS(GameLog(table.log().first_rules(), {table.entries().front(), damaged[i]}),
                        DamagedLog);
        GameLog log = table.log();
        CHECK_THROWS_AS(log.append(damaged[i]), DamagedLog);
        CHECK(log == table.log());
    }
}

TEST_CASE("damage shows on loading, even in a step that was undone") {
    const Table table(preset("short"), 3);
    CHECK_THROWS_AS(GameLog(Rules{}, {table.entries().front(),
                                      Step{MoveKind::let_stand, {RoundClosed{round_1}}}, Undo{}}),
                    DamagedLog);
    CHECK_THROWS_AS(GameLog(Rules{}, {}), DamagedLog);
}

TEST_CASE("a hand that the stored rules cannot score is marked, and the game still loads") {
    Table table(preset("short"), 2);
    table.round("1/1 1/0");
    Game game = table.game();
    game.rules.scoring.made = Formula("bid/2");
    CHECK(must(must(Scoreboard(game).score(round_at(0), ann)).skipped).cause == Miscalculation::fraction);
}

}  // namespace ohhell::test
