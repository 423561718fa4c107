#include "db/store/game_list.hpp"

#include "db/clock.hpp"
#include "db/store/game_rows.hpp"
#include "db/store/player_rows.hpp"

namespace ohhell {
namespace {

/// A WHERE clause over games. Only numbers go into its text.
std::string conditions(SQLite::Database& database, const GameFilter& filter) {
    const auto number = [](auto value) { return std::to_string(static_cast<std::int64_t>(value)); };
    std::string sql = " WHERE true";
    if (filter.only_unfinished) sql += " AND finished_at IS NULL";
    for (const Name& name : filter.players) {
        const auto known = rows::find_player(database, name);
        sql += known ? " AND id IN (SELECT game FROM game_results WHERE player = " + number(known->id) + ")"
                     : " AND false";
    }
    if (const auto& since = filter.since) {
        const Instant local =
            since->precision == When::Precision::second ? since->instant : local_instant(*since);
        sql += " AND started_at >= iif(started_precision = 'second', " + number(local) + ", " +
               number(since->instant) + ")";
    }
    return sql;
}

GameSummary summary_in(SQLite::Statement& row, SQLite::Statement& results) {
    GameSummary game{.id = GameId{row.getColumn("id").getInt64()},
                     .started = rows::started_in(row),
                     .touched = rows::instant_in(row.getColumn("touched_at")).value_or(Instant{}),
                     .rules_label = row.getColumn("rules_label").getString(),
                     .rules_name = row.getColumn("rules_name").getString(),
                     .finished = !row.getColumn("finished_at").isNull(),
                     .rounds_played = row.getColumn("rounds_played").getInt(),
                     .rounds_planned = row.getColumn("rounds_planned").getInt(),
                     .players = {}};
    static const Name unreadable = *Name::parse("?");
    results.reset();
    results.bind(1, static_cast<std::int64_t>(game.id));
    while (results.executeStep()) {
        game.players.push_back({rows::name_in(results.getColumn(0)).value_or(unreadable),
                                results.getColumn(1).getInt(), results.getColumn(2).getInt()});
    }
    return game;
}

}  // namespace

std::vector<GameSummary> list_games(History& history, const GameFilter& filter, Slice slice) {
    std::vector<GameSummary> games;
    history.read([&](SQLite::Database& database) {
        SQLite::Statement query(database, "SELECT * FROM games" + conditions(database, filter) +
                                              " ORDER BY started_at DESC, id DESC LIMIT ? OFFSET ?");
        query.bind(1, slice.most.value_or(-1));
        query.bind(2, slice.skip);
        SQLite::Statement results(database, R"sql(
            SELECT name, total, rank FROM game_results JOIN players ON players.id = player
            WHERE game = ? ORDER BY participant)sql");
        while (query.executeStep()) games.push_back(summary_in(query, results));
    });
    return games;
}

int count_games(History& history, const GameFilter& filter) {
    int count = 0;
    history.read([&](SQLite::Database& database) {
        count = database.execAndGet("SELECT count(*) FROM games" + conditions(database, filter)).getInt();
    });
    return count;
}

std::optional<GameId> last_game_of(History& history, const std::vector<Name>& table) {
    std::optional<GameId> last;
    history.read([&](SQLite::Database& database) {
        SQLite::Statement query(database, "SELECT id FROM games" + conditions(database, {.players = table}) +
                                              " AND (SELECT count(*) FROM game_results WHERE game = id) = ?"
                                              " ORDER BY started_at DESC, id DESC LIMIT 1");
        query.bind(1, count_of(table));
        if (query.executeStep()) last = GameId{query.getColumn(0).getInt64()};
    });
    return last;
}

}  // namespace ohhell
