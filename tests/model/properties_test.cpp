#include <algorithm>
#include <set>

#include "model/game/bidding.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/rules_toml.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_play.hpp"

namespace ohhell::test {
namespace {

bool is_hooked(const Rules& rules, const Round& round) {
    return rules.bidding.hook && !rules.bidding.together && round.cards >= rules.bidding.hook_from;
}

/// Plays on, and lets only the move that says so break the hook.
void play_keeping_hook(Table& table, const Move& move) {
    const Game before = table.game();
    table.play(move);
    for (std::size_t i = 0; i < table.game().rounds.size() && !is<LetBidStand>(move); ++i) {
        const Round& round = table.game().rounds[i];
        if (!is_hooked(before.rules, round) || !round.all_in(Phase::bid) ||
            round.total(Phase::bid) != round.cards)
            continue;
        require(before.rounds.at(i).all_in(Phase::bid) && before.rounds[i].total(Phase::bid) == round.cards,
                "the bids add up to the hand size only where the table let that stand");
    }
}

void require_legal_bid(const Table& table) {
    const Game& game = table.game();
    if (game.finished() || table.current().phase() != Phase::bid) return;

    const Round& round = table.current();
    const Participant who = must(round.awaited(Phase::bid));
    int legal = 0;
    for (int bid = 0; bid <= round.cards; ++bid) {
        const bool evens = is_hooked(game.rules, round) && who == round.dealer &&
                           round.total(Phase::bid) + bid == round.cards;
        const bool taken = referee(game, Enter{table.now(), who, Phase::bid, bid}).has_value();
        require(taken != evens, "only the dealer's bid that evens the total is refused");
        require((forbidden_bid(game.rules, round) == bid) == evens, "that bid is the one shown");
        legal += taken ? 1 : 0;
    }
    require(legal > 0, "a legal bid is left");
}

void require_sound_deals(const Game& game) {
    for (const Round& round : game.rounds)
        require(round.cards * count_of(round.hands) <= must(deck_size(game.rules, count_of(round.hands))),
                "the deck can deal the hand");
    const auto is_penalty = [](const Event& event) { return event.kind == Event::Kind::adjusted; };
    if (!std::ranges::all_of(game.events, is_penalty)) return;

    const int players = count_of(game.seats);
    const int turn = game.rules.table.direction == Direction::clockwise ? 1 : players - 1;
    int dealer = static_cast<int>(index_of(must(game.rounds.front().dealer)));
    for (const Round& round : game.rounds) {
        require(static_cast<int>(index_of(must(round.dealer))) == dealer, "the deal moves one seat a round");

        dealer = (dealer + turn) % players;
    }
}

void require_sound_result(const Table& table) {
    const Game& game = table.game();
    const Scoreboard board(game);
    for (const Participant who : game.participants()) {
        Points sum = game.player(who).starting_score;
        for (std::size_t i = 0; i < game.rounds.size(); ++i)
            sum += board.score(round_at(i), who).value_or(HandScore{}).points;
        require(sum == board.standing(who).total, "a total is the sum of its rounds");
    }
    Numbers totals;
    for (const Participant who : game.seats) totals.push_back(board.standing(who).total);
    for (const Participant who : game.still_ranked) totals.push_back(board.standing(who).total);
    const Points best = game.rules.scoring.lowest_wins ? std::ranges::min(totals) : std::ranges::max(totals);
    require(board.standing(board.leaders().at(0)).total == best,
            "the winner has the best total of those who stayed or kept their place");

    if (game.ended || count_of(game.rounds) == limits::max_rounds) return;
    require(game.rounds_played() == count_of(game.rounds), "every round was played");
    if (game.rules.scoring.tie == TieRule::extra_hands)
        require(
            board.leaders().size() == 1 ||
                std::ranges::none_of(board.leaders(), [&](Participant who) { return game.is_seated(who); }),
            "no tie is left that could be played for");
    const bool replanned = std::ranges::count(game.events, Event::Kind::replanned, &Event::kind) > 0;
    if (game.rules.hands.target && !game.rounds.back().tie_break && !replanned) {
        require(std::ranges::max(totals) >= game.rules.hands.target, "the target was reached");
    }
}

/// The bids that the rules leave, found as the manual says: lines lapse from the last one up until one is
/// left.
Numbers bids_left(const RoundInGame& round, const Hand& hand) {
    const Round& dealt = round.round();
    const bool is_last =
        dealt.bidders().back() == &hand &&
        std::ranges::count_if(dealt.hands, [](const Hand& each) { return each.awaits(Phase::bid); }) == 1;
    for (std::vector<ForbidLine> lines = round.in_force().bidding.forbid;; lines.pop_back()) {
        Numbers left;
        for (int bid = 0; bid <= dealt.cards; ++bid) {
            const auto strikes = [&](const ForbidLine& line) {
                return line.when.holds(round.at_bid(hand, bid)) == true;
            };
            const bool evens = is_last && round.in_force().bidding.hooks(dealt.cards) &&
                               dealt.total(Phase::bid) + bid == dealt.cards;
            if (!evens && std::ranges::none_of(lines, strikes)) left.push_back(bid);
        }
        if (!left.empty() || lines.empty()) return left;
    }
}

void require_bids_left_are_taken(const Table& table) {
    const Game& game = table.game();
    if (game.finished() || table.current().all_in(Phase::bid) ||
        awaits_first_bidder(game.rules, table.current()) ||
        awaits_trump(game.rules, table.current(), Phase::bid))
        return;
    const Hand& hand = *table.current().hand_of(must(table.current().awaited(Phase::bid)));
    Numbers taken;
    for (int bid = 0; bid <= table.current().cards; ++bid) {
        if (referee(game, Enter{table.now(), hand.who, Phase::bid, bid})) taken.push_back(bid);
    }
    require(!taken.empty(), "a legal bid is left");
    require(taken == bids_left(round_in_game(game, table.now()), hand),
            "just the forbidden bids are refused");
}

}  // namespace

TEST_CASE("a false property is reported with its smallest counterexample" *
          NotOnWindows{"only RapidCheck shrinks"}) {
    const auto report = counterexample(100, [] {
        const int number = pick(0, 1000);
        note("picked " + std::to_string(number) + ".");
        require(number < 17, "it is small");
    });
    CHECK(must(report).find("it is small") != std::string::npos);
    CHECK(must(report).find("picked 17.") != std::string::npos);
}

TEST_CASE("a false property is reported") {
    CHECK(must(counterexample(100, [] { require(pick(0, 1000) < 17, "it is small"); })).find("it is small") !=
          std::string::npos);
}

TEST_CASE("random play draws every kind of move") {
    std::set<std::size_t> kinds;
    std::set<std::size_t> changes;
    check_property(200, [&] {
        Table table = random_table();
        while (!table.game().finished()) {
            const Move move = random_move(table.game());
            kinds.insert(move.index());
            if (is<TableChange>(move)) changes.insert(as<TableChange>(move).index());
            table.play(move);
        }
    });
    CHECK(kinds.size() == std::variant_size_v<Move>);
    CHECK(changes.size() == std::variant_size_v<TableChange>);
}

TEST_CASE("a change to the table leaves past rounds alone, and the rounds to come follow the seats") {
    check_property(200, [] {
        Table table = random_table(Variety::plain);
        while (!table.game().finished()) {
            const Game before = table.game();
            const Move move = random_move(before);
            table.play(move);
            if (!is<TableChange>(move)) continue;
            const Game& after = table.game();
            const std::size_t played = index_of(must(before.current_round()));
            for (std::size_t i = 0; i < played; ++i)
                require(after.rounds.at(i) == before.rounds[i], "a past round is as it was");
            for (std::size_t i = index_of(after.next_deal()) + 2; i < after.rounds.size(); ++i) {
                require(after.rounds[i].hands.size() == after.seats.size(),
                        "all who are seated are dealt in");
                require(after.rounds[i].dealer == after.rounds[i - 1].hands.front().who,
                        "the first bidder deals next");
            }
        }
    });
}

TEST_CASE("random games under random rules play to a sound end") {
    check_property(200, [] {
        const Table table = random_game(Variety::plain);
        require_sound_deals(table.game());
        require_sound_result(table);
    });
}

TEST_CASE("the hook is never broken and always leaves a legal bid") {
    check_property(100, [] {
        Table table = random_table(Variety::plain);
        while (!table.game().finished()) {
            play_keeping_hook(table, random_move(table.game()));
            require_legal_bid(table);
        }
    });
}

TEST_CASE("whatever the house forbids, a legal bid is left") {
    check_property(150, [] {
        Table table = random_table();
        play_out(table, require_bids_left_are_taken);
    });
}

TEST_CASE("under any rules a total is the sum of its rounds, and each hand's steps end in its points") {
    check_property(100, [] {
        const Game game = random_game().game();
        const Scoreboard board(game);
        for (const Participant who : game.participants()) {
            Points sum = game.player(who).starting_score;
            for (std::size_t i = 0; i < game.rounds.size(); ++i) {
                const auto& score = board.score(round_at(i), who);
                if (score && i < 20)
                    require(steps_of_hand(game, round_at(i), who).back().points == score->points,
                            "the steps end in the points");
                sum += score ? score->points : 0;
            }
            require(sum == board.standing(who).total, "a total is the sum of its rounds");
        }
    });
}

TEST_CASE("undo restores every earlier state, and redo every later one") {
    check_property(50, [] {
        Table table = random_table();
        std::vector<Game> states{table.game()};
        // Each undo replays the game, so a very long one is cut short.
        while (!table.game().finished() && states.size() < 150) {
            table.play(random_move(table.game()));
            if (table.entries().size() > states.size()) states.push_back(table.game());
        }
        for (std::size_t i = states.size() - 1; i > 0; --i) {
            table.undo();
            require(table.game() == states[i - 1], "undo restores the state before");
        }
        require(table.log().undoable() == nullptr, "the opening cannot be undone");
        for (std::size_t i = 1; i < states.size(); ++i) {
            table.redo();
            require(table.game() == states[i], "redo restores the state after");
        }
    });
}

TEST_CASE("a game loads equal from its written rules and its log") {
    check_property(50, [] {
        const Table table = random_game();
        const GameLog loaded(must(read_stored_rules(write_rules(table.log().first_rules()))),
                             table.entries());
        require(loaded == table.log(), "it loads equal");
    });
}

}  // namespace ohhell::test
