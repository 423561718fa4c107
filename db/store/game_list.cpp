#include "db/store/game_list.hpp"

#include <set>

#include "db/store/game_condition.hpp"
#include "db/store/game_rows.hpp"
#include "db/system/clock.hpp"

namespace ohhell {
namespace {

GameSummary summary_of(Database& history, GameId id) {
    Query row(history, "SELECT * FROM games WHERE id = ?", id);
    row.next();
    GameSummary game{.id = id,
                     .started = rows::started_in(row),
                     .touched = rows::instant_in(row["touched_at"]).value_or(Instant{}),
                     .rules_label = row["rules_label"].getString(),
                     .rules_name = row["rules_name"].getString(),
                     .finished = !row["finished_at"].isNull(),
                     .rounds_played = row["rounds_played"].getInt(),
                     .rounds_planned = row["rounds_planned"].getInt(),
                     .players = {},
                     .note = row["note"].getString()};
    if (Query series(history, "SELECT name FROM series WHERE id = ?", row.maybe<SeriesId>("series"));
        series.next())
        game.series_name = series[0].getString();
    static const Name unreadable = *Name::parse("?");
    Query result(history,
                 "SELECT name, total, rank, short_name FROM game_results JOIN players ON players.id = player "
                 "WHERE game = ? ORDER BY participant",
                 id);
    while (result.next())
        game.players.push_back({rows::name_in(result[0]).value_or(unreadable), result[1].getInt(),
                                result[2].getInt(), rows::name_in(result[3])});
    return game;
}

std::string order_sql(GameOrder order) {
    const std::string names =
        "(SELECT group_concat(name_key, ', ') FROM game_results JOIN players ON players.id = player WHERE "
        "game = games.id";
    const std::string way = order.reversed ? " DESC" : "";
    const std::string newest_first = "started_at DESC, id DESC";
    switch (order.by) {
        case GameOrder::By::rules: return "rules_name COLLATE NOCASE" + way + ", " + newest_first;
        case GameOrder::By::players: return names + ')' + way + ", " + newest_first;
        case GameOrder::By::winner:
            return "finished_at IS NULL, " + names + " AND rank = 1)" + way + ", " + newest_first;
        case GameOrder::By::date: break;
    }
    return order.reversed ? "started_at, id" : newest_first;
}

}  // namespace

std::vector<GameSummary> list_games(Database& history, const GameFilter& filter, Slice slice,
                                    GameOrder order) {
    return history.reading([&] {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT id FROM games WHERE " + condition.sql() + " ORDER BY " + order_sql(order) +
                               " LIMIT ? OFFSET ?");
        condition.bind(row);
        row.bind(slice.most.value_or(-1));
        row.bind(slice.skip);
        std::vector<GameSummary> games;
        while (row.next()) games.push_back(summary_of(history, GameId{row[0].getInt64()}));
        return games;
    });
}

std::optional<std::size_t> place_in_list(Database& history, const GameFilter& filter, GameOrder order,
                                         GameId id) {
    return history.reading([&]() -> std::optional<std::size_t> {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT id FROM games WHERE " + condition.sql() + " ORDER BY " + order_sql(order));
        condition.bind(row);
        for (std::size_t place = 0; row.next(); ++place) {
            if (GameId{row[0].getInt64()} == id) return place;
        }
        return std::nullopt;
    });
}

std::vector<GameId> game_ids(Database& history, const GameFilter& filter) {
    return history.reading([&] {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT id FROM games WHERE " + condition.sql() + " ORDER BY id");
        condition.bind(row);
        std::vector<GameId> ids;
        while (row.next()) ids.push_back(GameId{row[0].getInt64()});
        return ids;
    });
}

int count_games(Database& history, const GameFilter& filter) {
    return history.reading([&] {
        const GameCondition condition(history, filter);
        Query row(history, "SELECT count(*) FROM games WHERE " + condition.sql());
        condition.bind(row);
        row.next();
        return row[0].getInt();
    });
}

std::optional<GameId> last_game_of(Database& history, const std::vector<Name>& table) {
    return history.reading([&] {
        const GameCondition condition(history, {.players = table});
        Query row(history, "SELECT id FROM games WHERE " + condition.sql() +
                               " AND (SELECT count(*) FROM game_results WHERE game = id) = ? ORDER BY "
                               "started_at DESC, id DESC LIMIT 1");
        condition.bind(row);
        row.bind(table.size());
        return row.next() ? row.maybe<GameId>(0) : std::nullopt;
    });
}

std::optional<GameSummary> game_left_open(Database& history) {
    return history.reading([&] {
        const auto id = ask<GameId>(history, R"sql(
            SELECT id FROM games INDEXED BY unfinished_games WHERE finished_at IS NULL AND binned_at IS NULL
            ORDER BY touched_at DESC, id DESC LIMIT 1)sql");
        return id ? std::optional(summary_of(history, *id)) : std::nullopt;
    });
}

std::vector<std::string> rules_played(Database& history) {
    return history.reading([&] {
        std::vector<std::string> names;
        Query row(history,
                  "SELECT rules_name FROM games WHERE binned_at IS NULL GROUP BY rules_name ORDER BY "
                  "count(*) DESC, rules_name");
        while (row.next()) names.push_back(row[0].getString());
        return names;
    });
}

std::vector<int> years_played(Database& history) {
    return history.reading([&] {
        std::set<int> years;
        for (Query row(history, "SELECT started_at, started_precision FROM games WHERE binned_at IS NULL");
             row.next();) {
            if (const auto started = rows::started_in(row)) years.insert(year_of(*started));
        }
        return std::vector(years.rbegin(), years.rend());
    });
}

}  // namespace ohhell
