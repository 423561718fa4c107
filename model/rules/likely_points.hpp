#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "model/numbers.hpp"

namespace ohhell {

// Evidence is the natural logarithm of how much likelier some figures are as one thing than as arbitrary
// numbers. So separate pieces of it add up, and 5 means about 150 times as likely.

/// With so many explanations to choose from, one will fit a few figures this well by luck.
inline constexpr double evidence_by_luck = 4;

/// A hand seldom scores more than this.
inline constexpr Points most_for_a_round = 60;
/// A missed bid seldom scores more than this.
inline constexpr Points most_for_a_miss = 9;

/// What may be a hand's points, and as much as is known of the hand.
struct PossiblePoints {
    Points points = 0;
    std::optional<int> bid{};
    std::optional<int> tricks{};
    std::optional<int> cards{};
};

/// Some scorings give the same figures as a count of tricks or of misses would. They are tried only on
/// figures that are known to be scores.
enum class PointsMayBe : std::uint8_t { usual, like_counts };

/// The logarithm of the chance that an arbitrary figure on a score sheet is this one. Small ones are
/// likelier.
[[nodiscard]] double log_chance_of_figure(Points figure);

/// The chance that a hand has this bid and these tricks.
[[nodiscard]] double chance_of_hand(int bid, int tricks);

/// The evidence from one figure, for an explanation that gives it this chance.
[[nodiscard]] double evidence_of_figure(Points figure, double chance);

/// The evidence that this is a bid or a count of tricks, where each player takes `usual` tricks on average.
[[nodiscard]] double evidence_of_count(int count, double usual);

/// The evidence that these are points, under whichever usual scoring fits them best, or else because the same
/// few figures keep coming. It is 0 if there is none.
[[nodiscard]] double evidence_of_points(std::span<const PossiblePoints> hands,
                                        PointsMayBe points = PointsMayBe::usual);

/// Whether all are low enough for one round's points, and one is low enough for a miss. Hardly any whole game
/// ends so.
[[nodiscard]] bool may_be_one_round(std::span<const Points> scores);

/// The evidence that these are the totals of whole games, which are mostly large and lie around one mean. It
/// is 0 if there is none.
[[nodiscard]] double evidence_of_whole_games(std::span<const Points> figures);

}  // namespace ohhell
