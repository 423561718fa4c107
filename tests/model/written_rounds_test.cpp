#include <algorithm>

#include "model/game/dealing.hpp"
#include "model/game/transcript.hpp"
#include "tests/model/round_numbers.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

// Rounds that come whole: corrections, and games written down elsewhere.
namespace ohhell::test {
namespace {

/// In round 4, with 32, 22 and 10 points.
Table three_rounds_in() {
    Table table(preset("short"), 3);
    table.rounds({"0/0 0/1 0/0", "1/1 1/1 1/0", "1/1 1/1 0/1"});
    return table;
}

auto transcript(const Rules& rules, const std::vector<Round>& rounds) {
    std::vector<WriteRound> moves;
    moves.reserve(rounds.size());
    for (const Round& round : rounds) moves.push_back({round_at(moves.size()), round});
    return transcribe(rules, must(seat_players(names(3))), moves);
}

Table transcribed(const Rules& rules, const std::vector<Round>& rounds) {
    return {rules, std::vector<Entry>{must(transcript(rules, rounds))}};
}

Round played_round() {
    return {.cards = 3, .hands = {{ann, 1, 1}, {ben, 2, 2}, {cy, 1, 0}}};
}

}  // namespace

TEST_CASE("a correction changes its own round, and the later totals follow") {
    Table table = three_rounds_in();
    table.bid(ann, 2);
    const Game before = table.game();
    table.play(table.correction(2, "1/0 1/1 1/1"));
    CHECK(table.totals() == Numbers{21, 22, 21});
    CHECK(must(Scoreboard(table.game()).score(RoundNumber{3}, ann)).total == 21);
    for (const int other : {1, 3, 4, 9}) {
        CHECK(table.game().round(static_cast<RoundNumber>(other)) ==
              before.round(static_cast<RoundNumber>(other)));
    }
    CHECK(table.now() == RoundNumber{4});
    table.undo();
    CHECK(table.totals() == Numbers{32, 22, 10});
}

TEST_CASE("a correction never takes back a round that was played") {
    const Table table = three_rounds_in();
    WriteRound move = table.correction(1, "0/0 0/1 0/0");
    move.contents.hand_of(ben)->tricks.reset();
    CHECK(as<refusal::Awaited>(table.refusal(move)).who == ben);
}

TEST_CASE("a round cannot be written before its turn") {
    Table table = three_rounds_in();
    CHECK(is<refusal::RoundNotOpen>(table.refusal(table.correction(5, "1/1 1/1 1/3"))));
    CHECK(is<refusal::RoundNotOpen>(table.refusal(WriteRound{RoundNumber{10}, played_round()})));
    table.play(table.correction(4, "1/1 1/1 1/2"));
    CHECK(table.now() == RoundNumber{5});
}

TEST_CASE("once a game is ended, only the rounds played can be corrected") {
    Table table = three_rounds_in();
    table.play(EndGame{});
    CHECK(is<refusal::GameOver>(table.refusal(table.correction(4, "1/1 1/1 1/2"))));
    table.play(table.correction(1, "0/1 0/0 0/0"));
    CHECK(table.totals() == Numbers{22, 32, 10});
    CHECK(table.game().finished());
}

TEST_CASE("fouls are refused unless they are let stand") {
    Table table = three_rounds_in();
    WriteRound move = table.correction(3, "1/1 1/1 1/2");
    const auto faults = refusals_of(table.game(), move);
    REQUIRE(faults.size() == 2);
    CHECK(as<refusal::HookBroken>(faults[0]).cards == 3);
    CHECK(as<refusal::Miscount>(faults[1]).counted == 4);
    CHECK(std::ranges::all_of(faults, is_foul));

    move.let_fouls_stand = true;
    table.play(move);
    CHECK(table.has_foul(RoundNumber{3}));
}

TEST_CASE("impossible entries never stand, and are not counted as fouls too") {
    const Table table = three_rounds_in();
    WriteRound move = table.correction(3, "-1/1 2/8 2/2147483647");
    for (const bool let_stand : {false, true}) {
        move.let_fouls_stand = let_stand;
        Numbers impossible;
        for (const Refusal& fault : refusals_of(table.game(), move))
            impossible.push_back(as<refusal::OutOfRange>(fault).number);
        std::ranges::sort(impossible);
        CHECK(impossible == Numbers{-1, 8, 2'147'483'647});
    }
}

TEST_CASE("a written round needs a sound table, hand size, trump and points") {
    const Table table = three_rounds_in();
    const auto refused = [&](auto change) {
        Round round = played_round();
        change(round);
        return table.refusal(WriteRound{round_1, round, true});
    };
    CHECK(is<refusal::HandSize>(refused([](Round& round) { round.cards = 0; })));
    CHECK(is<refusal::HandSize>(refused([](Round& round) { round.cards = 27; })));
    CHECK(is<refusal::TableSize>(refused([](Round& round) { round.hands.resize(1); })));
    CHECK(is<refusal::NotInRound>(refused([](Round& round) { round.hands[0].who = ben; })));
    CHECK(is<refusal::NotInRound>(refused([](Round& round) { round.hands[0].who = dee; })));
    CHECK(is<refusal::NotInRound>(refused([](Round& round) { round.dealer = dee; })));
    CHECK(is<refusal::UnknownSuit>(refused([](Round& round) { round.trump = Trump{"oros"}; })));
    CHECK(is<refusal::PointsOutOfRange>(refused([](Round& round) { round.hands[0].bonus = 100'001; })));
    CHECK(is<refusal::PointsOutOfRange>(refused([](Round& round) { round.hands[0].adjustment = -100'001; })));
}

TEST_CASE("a hand size that the formulas cannot score is refused") {
    const Table table(house_rules("hands.list = [2, 4]\nscoring.made = 'cards/2'"), 3);
    CHECK(as<RulesProblem>(table.refusal(WriteRound{round_1, played_round()})).key == "scoring.made");
}

TEST_CASE("a round corrected to more than one card is no longer on the forehead") {
    Table table(preset("boerenbridge"), 3);
    table.round("0/0 0/1 0/0");
    WriteRound move = table.correction(1, "0/0 1/1 0/0");
    CHECK(as_written(move).forehead);
    move = table.correction(1, "0/0 0/2 0/0");
    move.contents.cards = 2;
    CHECK_FALSE(as_written(move).forehead);
}

TEST_CASE("a sheet's hands, dealers and extra points stand, whatever the rules would have dealt") {
    const Round without_ann{.cards = 20, .dealer = ben, .hands = {{ben, 5, 5, 0, -3}, {cy, 0, 15, 7}}};
    const Table table = transcribed(preset("short"), {played_round(), without_ann});
    CHECK(table.game().finished());
    CHECK_FALSE(table.game().ended_early());
    CHECK(table.hand_sizes() == Numbers{3, 20});
    CHECK(table.totals() == Numbers{11, 12 + 15 - 3, 7});
    CHECK_FALSE(table.game().round(round_1).dealer);
    CHECK(table.game().rounds.back().in_role(Role::first_bidder) == cy);
    CHECK_FALSE(Scoreboard(table.game()).score(round_2, ann));
}

TEST_CASE("a complete sheet stays finished, short of its target and after a correction") {
    Table table = transcribed(house_rules("hands.target = 100"), {played_round()});
    table.play(table.correction(1, "1/1 1/1 0/1"));
    CHECK(table.game().finished());
}

TEST_CASE("a sheet that stops in a round is played on from there") {
    Table table =
        transcribed(preset("kachuful"), {played_round(), {.cards = 2, .hands = {{ann, 1}, {ben, 0}, {cy}}}});
    CHECK(table.now() == round_2);
    // With no dealer named, the hook falls on the last to bid.
    CHECK(is<refusal::ForbiddenBid>(table.refusal(Enter{round_2, cy, Phase::bid, 1})));
    CHECK(is<refusal::TrumpIsRuled>(table.refusal(CallTrump{round_2, {"spades"}})));
    table.play(CallTrump{round_2, {"diamonds"}});
    table.round("1/1 0/1 0/0");
    CHECK(table.totals() == Numbers{22, 12, 10});
}

TEST_CASE("every fault of a sheet is listed with its round") {
    Round hooked = played_round();
    hooked.hand_of(cy)->bid = 0;
    Round impossible = played_round();
    impossible.hand_of(ben)->tricks = 8;
    const auto faults = error_of(transcript(Rules{}, {hooked, played_round(), impossible}));
    REQUIRE(faults.size() == 2);
    CHECK(Numbers{number_of(faults[0].round), number_of(faults[1].round)} == Numbers{1, 3});
    CHECK(is<refusal::HookBroken>(faults[0].refusal));
    CHECK(as<refusal::OutOfRange>(faults[1].refusal).who == ben);
}

TEST_CASE("a sheet may have 200 rounds") {
    CHECK(transcribed(Rules{}, std::vector(200, played_round())).totals() == Numbers{2200, 2400, 0});
    const auto faults = error_of(transcript(Rules{}, std::vector(201, played_round())));
    CHECK(as<rules_problem::TooManyRounds>(as<RulesProblem>(faults.front().refusal).kind).rounds == 201);
}

}  // namespace ohhell::test
