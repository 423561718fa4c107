#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>
#include "app/present/chart.hpp"
#include "app/present/people.hpp"
#include "db/store/games.hpp"
#include "model/stats/race.hpp"

namespace ohhell {

struct EndingPlace {
    Person person;
    int rank = 1;
    /// "2nd"
    std::string place;
    /// The total, or in a series the wins.
    std::string figure;
    /// "made 9 of 13 bids"
    std::string detail;
    /// The detail then says so, and must be shown even where room is short.
    bool left_early = false;
};

struct AwardCard {
    std::vector<Badge> badges;
    std::string names;
    std::string title;
    std::string detail;
};

/// How a series stands.
struct SeriesCard {
    struct Leader {
        Person person;
        /// "2 wins"
        std::string figure;
    };

    /// "Christmas Cup, after game 2 of 3"
    std::string title;
    std::vector<Leader> leaders;
    /// "Game 3 decides it."
    std::string outlook;
    /// The number of the game to come; nothing once the series has its champion.
    std::optional<int> next_game;
};

/// The end of a game or of a series, as the window, the picture and the printout show it.
struct Ending {
    /// "Mum wins"
    std::string headline;
    /// "by 6 points, after being 13 behind in round 5"
    std::string story;
    /// The headline where it stands alone: "Mum wins with 115".
    std::string verdict;
    /// The date, the rules and the length.
    std::string about;
    /// Best first.
    std::vector<EndingPlace> places;
    /// It has no lines if no rounds were recorded.
    ChartData chart{};
    std::vector<AwardCard> awards{};
    std::optional<SeriesCard> series{};
    /// A line for each record broken.
    std::vector<std::string> records{};

    /// The first three ranks, as far as each fits whole. It is empty if too many share the win.
    [[nodiscard]] std::span<const EndingPlace> podium() const;
    [[nodiscard]] std::span<const EndingPlace> off_podium() const {
        return std::span(places).subspan(podium().size());
    }
};

/// All that the finished game itself tells, which leaves out its series and its records.
[[nodiscard]] Ending ending_of(const SavedGame& saved);

/// A line of the chart of who was how far behind the leader. Only a winner's line is bold, so that the
/// others stay visible.
[[nodiscard]] ChartLine line_behind_leader(const Race& race, Participant who, const EndingPlace& place,
                                           bool has_won);

// For a screen reader.
[[nodiscard]] std::string words_of(std::span<const EndingPlace> places);
[[nodiscard]] std::string words_of(const std::vector<AwardCard>& awards);
[[nodiscard]] std::string words_of(const SeriesCard& series);

}  // namespace ohhell
