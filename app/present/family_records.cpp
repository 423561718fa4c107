#include "app/present/family_records.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "model/stats/victory.hpp"

namespace ohhell {
namespace {

const GameResult& result_with(GameId id, const GameResults& games) {
    return *std::ranges::find(games, id, &GameResult::id);
}

std::vector<PlayerId> seconds_in(const GameResult& game) {
    std::vector<PlayerId> players;
    for (const Finish& finish : game.ranked(2)) players.push_back(finish.player);
    return players;
}

std::string record_detail(RecordKind kind, const Record& record, const FamilyRecords& all) {
    const GameResult& game = result_with(record.games.back(), all.games);
    std::string detail;
    switch (kind) {
        case RecordKind::highest_score: detail = tr_preset(game.rules_name); break;
        case RecordKind::biggest_comeback:
            detail = tr("behind after round {}", number_of(game.comeback.value().round));
            break;
        case RecordKind::closest_finish:
        case RecordKind::biggest_win: detail = tr("over {}", all.people.names_of(seconds_in(game))); break;
        case RecordKind::wins_in_a_row:
            return period_text(result_with(record.games.front(), all.games).started, game.started);
        case RecordKind::bids_in_a_row:
            if (record.value == game.rounds() && record.value >= fewest_rounds_for_perfect)
                detail = tr("a perfect game");
            break;
    }
    return joined({date_text(game.started), detail}, " · ");
}

std::vector<SeriesChampions> champions_of_series(Database& history, const GameResults& chosen,
                                                 const GameResults& all) {
    std::map<SeriesId, GameResults> games_by_series;
    for (const GameResult& game : all) {
        if (game.series) games_by_series[*game.series].push_back(game);
    }
    std::set<SeriesId> seen;
    std::vector<SeriesChampions> champions;
    for (const GameResult& game : std::views::reverse(chosen)) {
        if (!game.series || !seen.insert(*game.series).second) continue;
        const auto saved = find_series(history, game.series);
        const GameResults& games = games_by_series[*game.series];
        if (!saved || games.empty()) continue;
        SeriesChampions series{saved->series.name, {}, standing_of(saved->series, games), {}};
        series.players = series.standing.leaders();
        for (const GameResult& own : games) series.games.push_back(own.id);
        if (series.standing.decided) champions.push_back(std::move(series));
    }
    return champions;
}

std::string games_won_text(int wins, int games, std::size_t champions) {
    return champions == 1 ? trn("won {1} of {0} game", "won {1} of {0} games", games, wins)
                          : trn("each won {1} of {0} game", "each won {1} of {0} games", games, wins);
}

}  // namespace

bool FamilyRecords::has_other_scorings() const {
    return std::ranges::any_of(games, [this](const GameResult& game) { return game.scoring != scoring; });
}

std::string FamilyRecords::summary() const {
    std::string counted =
        games.empty() || !games.front().year
            ? trn("{} finished game.", "{} finished games.", count_of(games))
            : trn("{} game since {}.", "{} games since {}.", count_of(games), years.back().year);
    if (!has_other_scorings()) return counted;
    std::map<std::string, int> times_played;
    int alike = 0;
    for (const GameResult& game : games) {
        if (game.scoring != scoring) continue;
        ++times_played[game.rules_name];
        ++alike;
    }
    const std::string& usual =
        std::ranges::max_element(times_played, {}, [](const auto& entry) { return entry.second; })->first;
    return counted + ' ' +
           tr("Records of points count the {} scored like {}.", alike, in_quotes(tr_preset(usual)));
}

std::vector<FigureCard> FamilyRecords::cards() const {
    std::vector<FigureCard> all;
    for (const RecordKind kind : record_kinds) {
        const std::string title = record_title(kind, scoring);
        const auto held = records.find(kind);
        if (held == records.end()) {
            all.push_back({.title = title, .figure = "–", .detail = tr("Nobody holds it yet")});
            continue;
        }
        const Record& record = held->second;
        all.push_back({title,
                       record_figure(kind, record.value),
                       people.badges_of(record.players),
                       people.names_of(record.players),
                       record_detail(kind, record, *this),
                       {title, record.games},
                       date_text(result_with(record.games.back(), games).started)});
    }
    return all;
}

std::vector<ChampionLine> FamilyRecords::year_lines(int this_year) const {
    std::vector<ChampionLine> lines;
    for (const YearChampions& year : years) {
        const std::string won = games_won_text(year.wins, count_of(year.games), year.players.size());
        lines.push_back(
            {std::to_string(year.year),
             people.badges_of(year.players),
             people.names_of(year.players),
             year.year == this_year ? tr("{}, so far", won) : won,
             {joined({std::to_string(year.year), people.names_of(year.players), won}, " · "), year.games}});
    }
    return lines;
}

std::vector<ChampionLine> FamilyRecords::series_lines() const {
    std::vector<ChampionLine> lines;
    for (const SeriesChampions& each : series) {
        const SeriesPlace& first = each.standing.places.front();
        const std::string detail =
            each.standing.by == Series::By::wins
                ? games_won_text(first.wins, each.standing.games, each.players.size())
                : tr("{} in {}", counted_points(first.points), games_text(each.standing.games));
        lines.push_back({each.name,
                         people.badges_of(each.players),
                         people.names_of(each.players),
                         detail,
                         {each.name, each.games}});
    }
    return lines;
}

FamilyRecords family_records(Database& history, const GameFilter& filter, const Progress& progress) {
    GameResults games = load_results_with_comebacks(history, filter, progress);
    const GameResults all = filter == GameFilter{} ? games : load_results(history, {}, progress);
    std::vector<SeriesChampions> series = champions_of_series(history, games, all);

    // Of both lists, since a game may have been deleted between the reading of one and of the other.
    GameResults either = all;
    if (filter != GameFilter{}) either.insert(either.end(), games.begin(), games.end());
    const ScoringKey scoring = most_played_scoring(games);
    Records records = records_of(games, scoring);
    std::vector<YearChampions> years = champions_by_year(games);
    return {std::move(games), People(Roster(history), either), scoring, std::move(records), std::move(years),
            std::move(series)};
}

}  // namespace ohhell
