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
    return joined(
        {tr("{} in {}", trn("{} win", "{} wins", career.wins), trn("{} game", "{} games", career.games)),
         career.bids.rounds > 0 ? tr("bids made: {}", share_text(career.bids)) : "",
         tr("rating {}", career.rating)},
        " · ");
}

std::string best_text(const Best& best) {
    return joined(
        {points_text(best.figure), tr_preset(best.rules_name), best.when ? date_text(best.when) : ""}, " · ");
}

std::string record_text(const BrokenRecord& record, const Roster& roster) {
    const std::string name = roster[record.player].name.text();
    const std::string figure = points_text(record.figure);
    const std::string was = points_text(record.was);
    switch (record.kind) {
        case BrokenRecord::Kind::best_total:
            return tr("A record: {}’s {} is the best total ever under these rules. It was {}.", name, figure,
                      was);
        case BrokenRecord::Kind::longest_run:
            return tr("A record: {} made {} bids in a row. The longest run was {}.", name, figure, was);
        case BrokenRecord::Kind::own_best_total: break;
    }
    return tr("A personal best for {} under these rules: {}. It was {}.", name, figure, was);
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
