#include "app/present/series_ending.hpp"

#include <algorithm>
#include "app/present/words/game_words.hpp"
#include "app/present/words/stats_words.hpp"
#include "app/present/words/tr.hpp"
#include "model/limits.hpp"
#include "model/stats/awards.hpp"

namespace ohhell {
namespace {

struct SeriesSoFar {
    Series series;
    GameResults games;
    SeriesStanding standing;
    People people;

    [[nodiscard]] bool is_by_wins() const { return standing.by == Series::By::wins; }
    [[nodiscard]] int figure_of(const SeriesPlace& place) const {
        return is_by_wins() ? place.wins : place.points;
    }
    [[nodiscard]] std::string counted(int figure) const {
        return is_by_wins() ? wins_text(figure) : counted_points(figure);
    }

    [[nodiscard]] std::string champion_text() const {
        const std::string names = people.names_of(standing.leaders());
        return standing.leaders().size() == 1 ? tr("{} is the champion", names)
                                              : tr("{} are the champions", names);
    }
};

/// `games` are all those of the game's series.
std::optional<SeriesSoFar> series_so_far(Database& history, const SavedGame& saved, GameResults games) {
    auto found = find_series(history, saved.series);
    const auto own = std::ranges::find(games, saved.id, &GameResult::id);
    if (!found || own == games.end()) return std::nullopt;
    if (own + 1 != games.end()) found->series.closed = false;
    games.erase(own + 1, games.end());
    return SeriesSoFar{found->series, games, standing_of(found->series, games),
                       People(Roster(history), games)};
}

/// The series as one long game, in which each game is a round.
Race race_of_series(const SeriesSoFar& so_far, std::span<const SeriesPlace> places) {
    GameResult whole{.scoring = {.lowest_wins = !so_far.is_by_wins() && so_far.games.front().lowest_wins()}};
    for (const SeriesPlace& place : places)
        whole.finishes.push_back({place.player, so_far.figure_of(place), place.rank});
    std::vector<HandPoints> gains;
    for (std::size_t game = 0; game < so_far.games.size(); ++game) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Finish* finish = so_far.games[game].finish_of(places[i].player);
            // Where the lowest wins, somebody who missed a game would seem to lead.
            if (finish == nullptr || (whole.lowest_wins() && places[i].games < places.front().games))
                continue;
            const int wins = finish->rank == 1 ? 1 : 0;
            gains.push_back({round_at(game), participant_at(i), so_far.is_by_wins() ? wins : finish->total});
        }
    }
    return {whole, gains};
}

/// The records within the series, one to a player.
std::vector<AwardCard> series_awards(const SeriesSoFar& so_far) {
    const ScoringKey scoring = most_played_scoring(so_far.games);
    std::vector<PlayerId> awarded;
    std::vector<AwardCard> awards;
    for (const auto& [kind, record] : records_of(so_far.games, scoring)) {
        const PlayerId player = record.players.front();
        const bool is_worth_saying =
            record.players.size() == 1 && (record.value > 1 || kind == RecordKind::closest_finish);
        if (!is_worth_saying || std::ranges::count(awarded, player) > 0 || awards.size() == most_awards)
            continue;
        awarded.push_back(player);
        awards.push_back({so_far.people.badges_of({player}), so_far.people.names_of({player}),
                          record_title(kind, scoring), record_figure(kind, record.value)});
    }
    return awards;
}

std::string series_story(const SeriesSoFar& so_far) {
    const std::string figure = so_far.counted(so_far.figure_of(so_far.standing.places.front()));
    const std::string games = games_text(so_far.standing.games);
    return so_far.standing.leaders().size() == 1
               ? tr("of {}, with {} in {}", so_far.series.name, figure, games)
               : tr("of {}, with {} each in {}", so_far.series.name, figure, games);
}

}  // namespace

std::optional<SeriesCard> series_card(Database& history, const SavedGame& saved) {
    constexpr std::size_t most_leaders = 4;
    if (!saved.series) return std::nullopt;
    const auto so_far = series_so_far(history, saved, load_results(history, {.series = saved.series}));
    if (!so_far) return std::nullopt;

    const Series& series = so_far->series;
    const int played = so_far->standing.games;
    SeriesCard card;
    card.title = series.length ? tr("{}, after game {} of {}", series.name, played, *series.length)
                               : tr("{}, after game {}", series.name, played);
    for (const SeriesPlace& place : so_far->standing.places) {
        const bool has_nothing_yet = so_far->is_by_wins() && place.wins == 0;
        if (!has_nothing_yet && card.leaders.size() < most_leaders)
            card.leaders.push_back({so_far->people[place.player], so_far->counted(so_far->figure_of(place))});
    }
    if (so_far->standing.decided) {
        card.outlook = so_far->champion_text() + '.';
        return card;
    }
    card.next_game = played + 1;
    if (series.length == card.next_game) {
        card.outlook = tr("Game {} decides it.", played + 1);
    } else if (series.length) {
        card.outlook = tr("Up to {} games to go.", *series.length - played);
    }
    return card;
}

std::optional<Ending> champions_ending(Database& history, const SavedGame& saved) {
    if (!saved.series) return std::nullopt;
    const auto so_far =
        series_so_far(history, saved, load_results_with_comebacks(history, {.series = saved.series}));
    if (!so_far || !so_far->standing.decided) return std::nullopt;

    Ending ending{.headline = so_far->champion_text(),
                  .story = series_story(*so_far),
                  .verdict = so_far->champion_text(),
                  .about = period_text(so_far->games.front().started, so_far->games.back().started),
                  .places = {},
                  .chart = {.x_title = tr("game"),
                            .y_title = {},
                            .title = so_far->is_by_wins() ? tr("Wins behind the leader")
                                                          : tr("Points behind the leader"),
                            .zero_label = tr("Lead")},
                  .awards = series_awards(*so_far)};
    const std::span all(so_far->standing.places);
    const auto places = all.first(std::min<std::size_t>(all.size(), limits::max_players));
    const Race race = race_of_series(*so_far, places);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const SeriesPlace& place = places[i];
        ending.places.push_back({so_far->people[place.player], place.rank, ordinal(place.rank),
                                 points_text(so_far->figure_of(place)),
                                 tr("{} in {}", wins_text(place.wins), games_text(place.games))});
        ending.chart.lines.push_back(
            line_behind_leader(race, participant_at(i), ending.places.back(), place.rank == 1));
    }
    return ending;
}

}  // namespace ohhell
