#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "db/formats/recognition/evidence.hpp"
#include "db/formats/recognition/score_changes.hpp"
#include "model/rules/likely_points.hpp"

namespace ohhell {

/// Of a figure that follows from others, and against a layout by which it should and does not.
inline constexpr double for_a_right_sum = 3;
inline constexpr double against_a_wrong_sum = -2;

/// Weighs the figures that a layout takes for points or running totals.
class ScoreEvidence {
public:
    ScoreEvidence(const TableLayout& layout, ScoreHeading heading)
        : layout_(layout), heading_(heading), could_be_counts_(heading == ScoreHeading::none) {}

    /// Each player's rows are in the order of the rounds.
    void add_game(const std::vector<SheetRows>& players);
    /// Adds its evidence, and fills in all that the judgement says about scores.
    void add_to(Judgement& judgement) &&;

private:
    /// Any game has bids and tricks of 1 or 2. Points of 0 or else at least 5 may be small too, but have
    /// none.
    [[nodiscard]] bool could_be_counts() const;
    void weigh_sum(bool is_right);
    void weigh_running_total(bool follows, int points, const SheetRows& own);
    /// The points may leave out the `extras`, which are the bonuses and the adjustments.
    [[nodiscard]] bool is_right_sum(std::optional<int> written, std::int64_t last_total, std::int64_t points,
                                    std::int64_t extras) const;
    void weigh_scores(const SheetRows& own);
    void weigh_points_as_totals(const SheetRows& own);
    /// `written` is the figure from which the hand's points were worked out.
    void add_points(const SheetRow& row, std::int64_t points, int written, bool is_first);
    /// Where each trick scores 10, a miss may score as much as a made bid does elsewhere.
    [[nodiscard]] bool are_all_tens() const;
    [[nodiscard]] std::ptrdiff_t count_possible_misses() const;
    [[nodiscard]] double evidence_for_scores() const;
    [[nodiscard]] bool has_four_rounds() const;

    const TableLayout& layout_;
    ScoreHeading heading_;
    /// From the running totals and the sums.
    double evidence_of_sums_ = 0;
    /// Of the game that is being weighed.
    int players_ = 0;
    /// Each player's total in each game.
    std::vector<std::int64_t> totals_;
    bool only_one_total_runs_ = false;
    bool scores_are_small_ = true;
    /// Running totals that follow from the points, and those that do not.
    int totals_that_follow_ = 0;
    int other_totals_ = 0;
    std::vector<PossiblePoints> hands_;
    /// Their scores, as the sheet has them.
    std::vector<Points> written_;
    ScoreChanges changes_;
    /// The points of the bids that were made, and of the others.
    std::vector<Points> made_;
    std::vector<Points> missed_;
    /// How much likelier the points are, as arbitrary figures, than the running totals that they come from.
    double gain_from_differences_ = 0;
    /// As gain_from_differences_, if what the layout takes for points were running totals.
    double gain_if_points_are_totals_ = 0;
    /// Hands whose points are well above the player's last gain, as a running total would be.
    int gains_that_grow_ = 0;
    /// Hands whose points could not be a running total or a missed bid.
    int other_points_ = 0;
    /// The sizes of the first round's points, and of later gains and losses.
    std::int64_t first_ = 0;
    std::int64_t rises_ = 0;
    std::int64_t falls_ = 0;
    int later_hands_ = 0;
    /// Whether any player's points are ever fewer than those above them on the sheet.
    bool scores_fall_ = false;
    /// Some write nothing for a miss.
    int hands_left_blank_ = 0;
    /// Whether the scores could as well be bids or tricks.
    bool could_be_counts_;
    bool could_be_ranks_ = could_be_counts_;
};

}  // namespace ohhell
