#include <algorithm>

#include "model/rules/scoring_key.hpp"
#include "model/stats/leaderboard.hpp"
#include "model/stats/player_stats.hpp"
#include "model/stats/records.hpp"
#include "model/stats/series.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/table.hpp"

namespace ohhell::test {
namespace {

/// Players 1, 2, 3… with these totals.
GameResult result_of(const Numbers& totals, const ScoringKey& scoring = {}) {
    static std::int64_t last_id = 0;
    GameResult game{.id = GameId{++last_id}, .scoring = scoring};
    for (const Points total : totals) {
        const auto ahead =
            std::ranges::count_if(totals, [&](Points other) { return game.is_better(other, total); });
        game.finishes.push_back({PlayerId{count_of(game.finishes) + 1}, total, static_cast<int>(ahead) + 1});
    }
    return game;
}

}  // namespace

TEST_CASE("a shared win is a win for each, and ratings move by Elo's rule") {
    const std::vector<Career> board = leaderboard({result_of({10, 0, 10})});
    // Each winner draws one match and wins one against an equal: 32 × (0 + ½) / 2.
    CHECK(board == std::vector<Career>{{PlayerId{1}, 1, 1, {}, 1008},
                                       {PlayerId{3}, 1, 1, {}, 1008},
                                       {PlayerId{2}, 1, 0, {}, 984}});
    // 1016 against 984 is expected to score 0.546, and gains 32 × 0.454.
    CHECK(leaderboard({result_of({1, 0}), result_of({1, 0})}).front().rating == 1031);
}

TEST_CASE("points are never compared across scorings") {
    const GameResults games{result_of({50, 0}), result_of({0, 900}, {.points = "other"}), result_of({60, 0})};
    const PlayerStats stats = player_stats(PlayerId{1}, games, {});
    REQUIRE(stats.best_games.size() == 2);
    CHECK(stats.best_games[0].figure == 60);
    const SeriesStanding standing = standing_of({"Mixed", Series::By::points}, games);
    CHECK(standing.mixed_scoring);
    CHECK(standing.places.front().player == PlayerId{1});

    CHECK(scoring_key(preset("short")) == scoring_key(house_rules("scoring.made = '10+BID'")));
    CHECK(scoring_key(preset("short")) != scoring_key(preset("plump")));
}

TEST_CASE("the key of a scoring is the text that release 1.0.0 stored for it") {
    const std::vector<std::pair<std::string, std::string>> stored{
        {"", "highest;10 + bid;10 + bid;0;0;0;0"},
        {"made = '10+BID^2'\nmissed = '-2*off'\nbonus = 'always'\nlowest_wins = true",
         "lowest;10 + bid²;10 + bid²;−2 × off;−2 × off;−2 × off;1"},
        {"made = 'bid==0?5:max(bid,2)^3'\nmade_zero = 7\nmissed = '-off*(off+1)/2'\ntoo_many = 'tricks'\n"
         "bonus = 'when-made'\nstreak = 5\nstreak_made = 10\nstreak_missed = -10\nstreak_from = 2",
         "highest;bid == 0 ? 5 : max(bid, 2)^3;7;tricks;−off × (off + 1) / 2;tricks;2;5;10;-10;2"}};
    for (const auto& [toml, text] : stored) {
        const ScoringKey key = scoring_key(house_rules("[scoring]\n" + toml));
        CHECK(key.stored() == text);
        CHECK(ScoringKey::from_stored(text) == key);
    }
}

TEST_CASE("a series goes by wins or by points, and is decided when nobody can catch up") {
    const GameResults games{result_of({11, 10}), result_of({11, 10}), result_of({0, 50})};
    CHECK(standing_of({"", Series::By::wins}, games).places.front() == SeriesPlace{PlayerId{1}, 1, 3, 2, 22});
    CHECK(standing_of({"", Series::By::points}, games).places.front() ==
          SeriesPlace{PlayerId{2}, 1, 3, 1, 70});
    CHECK_FALSE(standing_of({"", Series::By::wins, 4}, games).decided);
    CHECK(standing_of({"", Series::By::wins, 3}, {games[0], games[1]}).decided);
    CHECK_FALSE(standing_of({"", Series::By::points, 3}, {games[0], games[1]}).decided);
    CHECK(standing_of({"", Series::By::points}, {result_of({5, 9}, {.lowest_wins = true})})
              .places.front()
              .player == PlayerId{1});
}

TEST_CASE("a record must be beaten, and have games behind it") {
    GameResults games{result_of({50, 10}), result_of({60, 20}), result_of({40, 30}),
                      result_of({60, 25}), result_of({45, 35}), result_of({0, 61})};
    const auto kinds_broken = [&](std::size_t game) {
        std::vector<RecordKind> kinds;
        for (const BrokenRecord& broken : records_broken(games[game].id, games)) kinds.push_back(broken.kind);
        return kinds;
    };
    CHECK(kinds_broken(1).empty());
    // 60 only equals the best total, but it is a fourth win in a row.
    CHECK(kinds_broken(3) == std::vector{RecordKind::wins_in_a_row});
    CHECK(personal_bests(games[3].id, games).empty());
    CHECK(personal_bests(games[4].id, games) == std::vector{PersonalBest{PlayerId{2}, 35, 30}});
    CHECK(records_broken(games[5].id, games) ==
          std::vector{BrokenRecord{RecordKind::highest_score, {61, {PlayerId{2}}, {games[5].id}}, 60},
                      BrokenRecord{RecordKind::biggest_win, {61, {PlayerId{2}}, {games[5].id}}, 40}});
}

}  // namespace ohhell::test
