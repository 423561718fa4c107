#include "db/store/statistics.hpp"

#include <algorithm>
#include <cmath>

#include "db/store/game_writes.hpp"
#include "db/store/series.hpp"
#include "model/stats/leaderboard.hpp"
#include "tests/db/history_file.hpp"
#include "tests/db/random_history.hpp"
#include "tests/support/property.hpp"

namespace ohhell::test {
namespace {

struct Figures {
    int games = 0;
    int wins = 0;
    Tally bids;
    int too_many = 0;
    int longest_run = 0;
    Tally under_hook;
    std::map<int, Tally> by_cards;
    std::map<int, Tally> by_bid;
    std::map<std::string, int> ahead_of;
    double rating = 1000;
};

void count_hands(Figures& figures, const Game& game, Participant who) {
    int run = 0;
    for (const Round& round : game.rounds) {
        const Hand* hand = round.hand_of(who);
        if (!round.closed || hand == nullptr || hand->has_no_bid) continue;
        const bool made = hand->bid == hand->tricks;
        for (Tally* tally : {&figures.bids, &figures.by_cards[round.cards], &figures.by_bid[must(hand->bid)]})
            tally->add(made);
        if (was_hooked(game, round, who)) figures.under_hook.add(made);
        figures.too_many += hand->tricks > hand->bid ? 1 : 0;
        run = made ? run + 1 : 0;
        figures.longest_run = std::max(figures.longest_run, run);
    }
}

std::map<std::string, Figures> recomputed(std::vector<Remembered> games) {
    std::ranges::stable_sort(games, {}, &Remembered::day);
    std::map<std::string, Figures> all;
    for (const auto& [id, day, game, names, deleted] : games) {
        if (deleted || !game.finished()) continue;
        const Scoreboard board(game);
        std::map<std::string, Figures> before = all;
        for (const Participant who : game.participants()) {
            const std::string& name = names[index_of(who)];
            const int rank = board.standing(who).rank;
            Figures& figures = all[name];
            figures.games += 1;
            figures.wins += rank == 1 ? 1 : 0;
            count_hands(figures, game, who);
            for (const Participant other : game.participants()) {
                if (other == who) continue;
                const int theirs = board.standing(other).rank;
                figures.ahead_of[names[index_of(other)]] += rank < theirs ? 1 : 0;
                const double own_strength = std::pow(10, before[name].rating / 400);
                const double expected =
                    own_strength / (own_strength + std::pow(10, before[names[index_of(other)]].rating / 400));
                const double result =
                    (static_cast<int>(rank < theirs) + static_cast<int>(rank <= theirs)) / 2.0;
                figures.rating += 32 * (result - expected) / (count_of(names) - 1);
            }
        }
    }
    return all;
}

}  // namespace

TEST_CASE("the statistics equal a plain recomputation from the moves") {
    check_property(40, [] {
        OpenHistory open;
        Database& history = open.history;
        std::vector<Remembered> games;
        for (int left = pick(1, 6); left > 0; --left) games.push_back(add_random_game(history));
        for (int left = pick(0, 4); left > 0; --left) merge_at_random(history, games);
        for (Remembered& game : games) {
            game.deleted = one_in(5);
            set_binned(history, game.id, game.deleted);
            if (!one_in(4)) continue;
            game.day = pick(0, 5);
            set_date_and_note(history, game.id, When{days_later(game.day)}, "");
        }

        std::map<std::string, Figures> expected = recomputed(games);
        const GameResults results = load_results(history);
        const Roster roster(history);
        require(leaderboard(results).size() == expected.size(), "the same players are listed");
        for (const Career& career : leaderboard(results)) {
            Figures& figures = expected.at(roster[career.player].name.text());
            require(
                career.games == figures.games && career.wins == figures.wins && career.bids == figures.bids,
                "games, wins and bids agree");
            require(std::abs(career.rating - figures.rating) <= 0.5001, "the rating agrees");
            const PlayerStats stats =
                player_stats(career.player, results, load_hands(history, career.player));
            require(stats.by_cards == figures.by_cards && stats.by_bid == figures.by_bid &&
                        stats.under_hook == figures.under_hook,
                    "the shares agree");
            require(stats.too_many == figures.too_many && stats.longest_run.figure == figures.longest_run,
                    "misses and runs agree");
            for (const HeadToHead& met : stats.opponents)
                require(met.ahead == figures.ahead_of.at(roster[met.opponent].name.text()),
                        "head to head agrees");
        }
    });
}

TEST_CASE_FIXTURE(OpenHistory, "a changed date keeps the time of day and the duration") {
    const Table table = sample_game();
    SavedGame saved = start_game(history, three_hands(), as<Step>(table.entries().front()), evening);
    append_entry(history, saved, Step{MoveKind::end_game, {EndGame{}}},
                 Instant{static_cast<std::int64_t>(evening) + 1800});
    const WithVariable zone("TZ", "UTC0");
    set_date_and_note(history, saved.id, When::on_day(2026, 3, 11), "late");
    const SavedGame moved = load_game(history, saved.id);
    CHECK(moved.started == When{days_later(10)});
    CHECK(seconds_between(days_later(10), must(moved.finished)) == 1800);
    CHECK(failure_of([&] { append_entry(history, saved, Undo{}, evening); }) == Cause::stale);
}

TEST_CASE_FIXTURE(OpenHistory, "a period takes in its last local day") {
    const WithVariable zone("TZ", "AET-10");
    store(history, sample_game());  // 05:30 on 2 March there
    CHECK(count_games(history, {.until = When::on_day(2026, 3, 1)}) == 0);
    CHECK(count_games(history, {.until = When::on_day(2026, 3, 2)}) == 1);
    CHECK(count_games(history, {.until = When::in_year(2025)}) == 0);
    CHECK(count_games(history, {.until = When::in_year(2026)}) == 1);
}

TEST_CASE_FIXTURE(OpenHistory, "the game left open is the one touched last, and not one in the bin") {
    SavedGame older = seat(history, {"Ann", "Ben"}, days_later(-2));
    const SavedGame newer = seat(history, {"Ann", "Ben"}, days_later(-1));
    save_bid(history, older, ann, 0);
    CHECK(must(game_left_open(history)).id == older.id);
    set_binned(history, older.id, true);
    CHECK(must(game_left_open(history)).id == newer.id);
}

}  // namespace ohhell::test
