#pragma once

#include <string>
#include <vector>
#include "app/present/figure_card.hpp"
#include "db/store/series.hpp"
#include "model/stats/champions.hpp"
#include "model/stats/records.hpp"

namespace ohhell {

struct SeriesChampions {
    std::string name;
    std::vector<PlayerId> players;
    SeriesStanding standing;
    std::vector<GameId> games;
};

/// The champion of a year or of a series.
struct ChampionLine {
    /// The year, or the name of the series.
    std::string contest;
    std::vector<Badge> badges;
    std::string names;
    /// "won 11 of 24 games"
    std::string detail;
    GameLink link;
};

/// All that the Records page and the command `records` tell.
struct FamilyRecords {
    GameResults games;
    People people;
    ScoringKey scoring;
    Records records;
    std::vector<YearChampions> years;
    /// Those that are decided and have any of the games, the latest first. Each is judged by all its games.
    std::vector<SeriesChampions> series;

    /// Whether the records of points leave some games out.
    [[nodiscard]] bool has_other_scorings() const;
    /// "158 games since 2019."
    [[nodiscard]] std::string summary() const;
    /// One for each kind of record, whether or not anybody holds it.
    [[nodiscard]] std::vector<FigureCard> cards() const;
    [[nodiscard]] std::vector<ChampionLine> year_lines(int this_year) const;
    [[nodiscard]] std::vector<ChampionLine> series_lines() const;
};

/// It reads every round of the games that pass the filter, so the window calls it in the background.
[[nodiscard]] FamilyRecords family_records(Database& history, const GameFilter& filter,
                                           const Progress& progress = {});

}  // namespace ohhell
