#include "db/store/series.hpp"

#include "db/store/game_writes.hpp"
#include "db/store/sql.hpp"
#include "db/store/statistics.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::optional<SavedSeries> next_series(Query& row) {
    if (!row.next()) return std::nullopt;
    return SavedSeries{
        SeriesId{row["id"].getInt64()},
        {row["name"].getString(), row["by_points"].getInt() != 0 ? Series::By::points : Series::By::wins,
         row.maybe<int>("length"), row["closed"].getInt() != 0}};
}

}  // namespace

std::vector<SavedSeries> all_series(Database& history) {
    return history.reading([&] {
        std::vector<SavedSeries> all;
        Query row(history, "SELECT * FROM series ORDER BY id DESC");
        while (const auto saved = next_series(row)) all.push_back(*saved);
        return all;
    });
}

std::optional<SavedSeries> find_series(Database& history, std::optional<SeriesId> id) {
    if (!id) return std::nullopt;
    return history.reading([&] {
        Query row(history, "SELECT * FROM series WHERE id = ?", id);
        return next_series(row);
    });
}

std::optional<SavedSeries> find_series(Database& history, const std::string& name) {
    return history.reading([&] {
        Query row(history, "SELECT * FROM series WHERE name_key = ?", text::fold(name));
        return next_series(row);
    });
}

std::optional<SeriesId> save_series(Database& history, const Series& series, std::optional<SeriesId> id) {
    return history.writing([&]() -> std::optional<SeriesId> {
        if (const auto namesake = find_series(history, series.name); namesake && namesake->id != id)
            return std::nullopt;
        return ask<SeriesId>(history, R"sql(
            INSERT INTO series VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, by_points = ?4, length = ?5, closed = ?6 RETURNING id)sql",
                             id, series.name, text::fold(series.name), series.by == Series::By::points,
                             series.length, series.closed);
    });
}

void put_in_series(Database& history, GameId game, std::optional<SeriesId> series) {
    history.writing([&] {
        const auto was = ask<SeriesId>(history, "SELECT series FROM games WHERE id = ?", game);
        execute(history, "UPDATE games SET series = ?, revision = revision + 1 WHERE id = ?", series, game);
        execute(history,
                "DELETE FROM series WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE series = ?1)",
                was);
    });
}

SeriesStanding standing_of(Database& history, const SavedSeries& saved) {
    return standing_of(saved.series, load_results(history, {.series = saved.id}));
}

int number_in_series(Database& history, SeriesId series, std::optional<GameId> game) {
    return 1 + history.reading([&] {
        return ask<int>(history, R"sql(
            SELECT count(*) FROM games WHERE series = ?1 AND binned_at IS NULL AND finished_at IS NOT NULL AND id IS NOT ?2
                AND (?2 IS NULL OR (SELECT finished_at IS NULL OR (coalesce(started_at, 0), id) > (coalesce(games.started_at, 0), games.id)
                                    FROM games AS own WHERE id = ?2)))sql",
                        series, game)
            .value_or(0);
    });
}

std::optional<SeriesId> series_to_continue(Database& history, const SavedGame& game) {
    const auto saved = find_series(history, game.series);
    if (!saved || saved->series.closed || standing_of(history, *saved).decided) return std::nullopt;
    return game.series;
}

}  // namespace ohhell
