#include "app/present/words/stats_words.hpp"

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"

namespace ohhell {

std::string percent_text(const Tally& tally) {
    return tally.percent() ? tr("{}%", *tally.percent()) : "–";
}

std::string share_text(const Tally& tally) {
    return tally.percent() ? tr("{} of {}", percent_text(tally), tally.rounds) : "–";
}

std::string career_text(const Career& career) {
    return joined({tr("{} in {}", wins_text(career.wins), games_text(career.games)),
                   career.bids.rounds > 0 ? tr("bids made: {}", share_text(career.bids)) : "",
                   tr("rating {}", career.rating)},
                  " · ");
}

std::string best_text(const Best& best) {
    return joined(
        {points_text(best.figure), tr_preset(best.rules_name), best.when ? date_text(best.when) : ""}, " · ");
}

std::string wins_text(int wins) {
    return trn("{} win", "{} wins", wins);
}

std::string games_text(int games) {
    return trn("{} game", "{} games", games);
}

std::string record_title(RecordKind kind, const ScoringKey& scoring) {
    switch (kind) {
        case RecordKind::highest_score: return scoring.lowest_wins ? tr("Lowest score") : tr("Highest score");
        case RecordKind::biggest_comeback: return tr("Biggest comeback");
        case RecordKind::closest_finish: return tr("Closest finish");
        case RecordKind::biggest_win: return tr("Biggest win");
        case RecordKind::wins_in_a_row: return tr("Most wins in a row");
        case RecordKind::bids_in_a_row: break;
    }
    return tr("Most bids made in a row");
}

std::string record_figure(RecordKind kind, int value) {
    if (kind == RecordKind::wins_in_a_row) return games_text(value);
    if (kind == RecordKind::bids_in_a_row) return trn("{} bid", "{} bids", value);
    return counted_points(value);
}

std::string series_text(const Series& series, const SeriesStanding& standing, const Roster& roster) {
    if (standing.places.empty()) return tr("{}: no game is finished yet", series.name);
    std::vector<std::string> places;
    std::vector<std::string> leaders;
    for (const SeriesPlace& place : standing.places) {
        const std::string name = roster[place.player].name.text();
        places.push_back(name + ' ' +
                         points_text(standing.by == Series::By::wins ? place.wins : place.points));
        if (place.rank == 1) leaders.push_back(name);
    }
    const std::string table = standing.by == Series::By::wins ? tr("Wins: {}", joined(places, ", "))
                                                              : tr("Points: {}", joined(places, ", "));
    std::string state;
    if (standing.decided && leaders.size() == 1) {
        state = tr("{} is the champion of {}.", leaders.front(), series.name);
    } else if (standing.decided) {
        state = tr("{} are the champions of {}.", all_of(leaders), series.name);
    } else if (series.length) {
        state = tr("{}, after game {} of {}.", series.name, standing.games, *series.length);
    } else {
        state = tr("{}, after game {}.", series.name, standing.games);
    }
    return state + ' ' + table;
}

}  // namespace ohhell
