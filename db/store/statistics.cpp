#include "db/store/statistics.hpp"

#include <algorithm>
#include <set>
#include "db/store/game_condition.hpp"
#include "db/store/game_rows.hpp"
#include "db/system/clock.hpp"
#include "model/guest.hpp"
#include "model/limits.hpp"
#include "model/stats/race.hpp"

namespace ohhell {

namespace {

enum class Comebacks : bool { left_out, included };

std::vector<GameId> oldest_first(Database& history, const GameFilter& filter) {
    return history.reading([&] {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT id FROM games WHERE " + condition.sql() + " ORDER BY started_at, id");
        condition.bind(row);
        std::vector<GameId> ids;
        while (row.next()) ids.push_back(GameId{row[0].getInt64()});
        return ids;
    });
}

std::vector<HandPoints> stored_hand_points(Database& history, const GameResult& game) {
    std::vector<HandPoints> hands;
    // The bounds keep out rows that are damaged.
    Query row(history,
              "SELECT round, participant, points FROM round_results WHERE game = ? AND round BETWEEN 1 AND ? "
              "AND participant BETWEEN 0 AND ? ORDER BY round",
              game.id, limits::max_rounds, count_of(game.finishes) - 1);
    while (row.next())
        hands.push_back(
            {static_cast<RoundNumber>(row[0].getInt()), participant_at(row[1].getUInt()), row[2].getInt()});
    return hands;
}

Race stored_race(Database& history, const GameResult& game) {
    const std::vector<HandPoints> hands = stored_hand_points(history, game);
    const bool all_played_last_round =
        hands.empty() ||
        std::ranges::count(hands, hands.back().round, &HandPoints::round) == count_of(game.finishes);
    if (all_played_last_round) return {game, hands};
    // Somebody may have left, and only the log says whether they kept their place.
    try {
        const Game replayed = load_game(history, game.id).game();
        if (replayed.players.size() == game.finishes.size()) return Race(replayed);
    } catch (const StoreError& error) {
        if (!error.is_about_one_game()) throw;
    }
    return {game, hands};
}

/// Nothing if the game has been reopened since it was listed.
std::optional<GameResult> stored_result(Database& history, GameId id) {
    Query row(history,
              "SELECT started_at, started_precision, rules_name, scoring, series, rounds_played < "
              "rounds_planned FROM games WHERE id = ? AND "
              "finished_at IS NOT NULL",
              id);
    if (!row.next()) return std::nullopt;
    GameResult game{.id = id,
                    .started = rows::started_in(row),
                    .rules_name = row[2].getString(),
                    .scoring = ScoringKey::from_stored(row[3].getString()),
                    .series = row.maybe<SeriesId>(4),
                    .ended_early = row[5].getInt() != 0};
    if (game.started) game.year = year_of(*game.started);
    Query finish(history,
                 "SELECT player, total, rank, made, rounds, longest_run FROM game_results WHERE game = ? "
                 "ORDER BY participant",
                 id);
    while (finish.next()) {
        game.finishes.push_back({PlayerId{finish[0].getInt64()},
                                 finish[1].getInt(),
                                 finish[2].getInt(),
                                 {finish[3].getInt(), finish[4].getInt()},
                                 finish[5].getInt()});
    }
    if (game.finishes.empty()) return std::nullopt;
    return game;
}

GameResults read_results(Database& history, GameFilter filter, Comebacks comebacks,
                         const Progress& progress) {
    // Nothing can be saved while a transaction is reading, so each reads only a few games.
    constexpr std::size_t games_at_a_time = 32;
    filter.only_finished = true;
    const std::vector<GameId> ids = oldest_first(history, filter);
    std::set<PlayerId> guests;
    for (const KnownPlayer& player : known_players(history, Hidden::included)) {
        if (player.hidden && is_guest(player.name)) guests.insert(player.id);
    }
    GameResults games;
    for (std::size_t first = 0; first < ids.size(); first += games_at_a_time) {
        progress(first, ids.size());
        history.reading([&] {
            for (std::size_t i = first; i < std::min(ids.size(), first + games_at_a_time); ++i) {
                auto game = stored_result(history, ids[i]);
                if (!game) continue;
                for (Finish& finish : game->finishes) finish.is_guest = guests.contains(finish.player);
                if (comebacks == Comebacks::included)
                    game->comeback = comeback_in(*game, stored_race(history, *game));
                games.push_back(std::move(*game));
            }
        });
    }
    return games;
}

}  // namespace

GameResults load_results(Database& history, const GameFilter& filter, const Progress& progress) {
    return read_results(history, filter, Comebacks::left_out, progress);
}

GameResults load_results_with_comebacks(Database& history, const GameFilter& filter,
                                        const Progress& progress) {
    return read_results(history, filter, Comebacks::included, progress);
}

std::vector<HandCount> load_hands(Database& history, PlayerId player, GameFilter filter) {
    filter.only_finished = true;
    return history.reading([&] {
        const GameCondition condition(history, filter);
        // CROSS fixes the order of the joins. Counting here is quicker than SQLite's sort for a GROUP BY.
        Query row(history,
                  R"sql(
            SELECT cards, bid, tricks, hooked, own.game FROM game_results AS own
            CROSS JOIN games ON games.id = own.game
            CROSS JOIN round_results AS hand ON hand.game = own.game AND hand.participant = own.participant
            WHERE own.player = ? AND bid >= 0 AND )sql" +
                      condition.sql(),
                  player);
        condition.bind(row);
        std::map<std::array<int, 4>, std::vector<GameId>> games_by_hand;
        while (row.next())
            games_by_hand[{row[0].getInt(), row[1].getInt(), row[2].getInt(), row[3].getInt()}].push_back(
                GameId{row[4].getInt64()});
        std::vector<HandCount> hands;
        for (const auto& [hand, games] : games_by_hand)
            hands.push_back({hand[0], hand[1], hand[2], hand[3] != 0, games});
        return hands;
    });
}

Roster::Roster(Database& history) {
    for (const KnownPlayer& player : known_players(history, Hidden::included))
        players_.emplace(player.id, player);
}

KnownPlayer Roster::operator[](PlayerId player) const {
    const auto found = players_.find(player);
    return found != players_.end() ? found->second : KnownPlayer{player, *Name::parse("?")};
}

}  // namespace ohhell
