#include "app/present/game_news.hpp"

#include "app/present/words/stats_words.hpp"
#include "db/store/series.hpp"
#include "db/store/statistics.hpp"
#include "model/stats/record.hpp"

namespace ohhell {

std::string series_news(Database& history, std::optional<SeriesId> series) {
    const auto saved = find_series(history, series);
    return saved ? series_text(saved->series, standing_of(history, *saved), Roster(history)) : "";
}

std::vector<std::string> game_news(Database& history, GameId id, std::optional<SeriesId> series,
                                   const Progress& progress) {
    std::vector<std::string> news;
    if (std::string standing = series_news(history, series); !standing.empty())
        news.push_back(std::move(standing));
    if (const auto record = record_broken(id, load_results(history, {}, progress)))
        news.push_back(record_text(*record, Roster(history)));
    return news;
}

}  // namespace ohhell
