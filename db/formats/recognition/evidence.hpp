#pragma once

#include <cstdint>
#include <vector>

#include "db/formats/layouts/table_reading.hpp"
#include "model/rules/likely_points.hpp"

namespace ohhell {

/// A bid, or a number of tricks, is seldom larger than this.
inline constexpr int largest_usual_count = 9;

/// The least that the usual scorings give for a bid made.
inline constexpr int least_pay = 5;

[[nodiscard]] constexpr bool is_below_pay(int figure) {
    return figure > 0 && figure < least_pay;
}

/// By how much one reading must beat another that gives other results. Below this, the user is asked.
inline constexpr double clear_lead = 5;

/// What the arithmetic says about one way of reading a table. Evidence is as in likely_points.hpp.
struct Judgement {
    double evidence = 0;
    /// The part of that which says that the scores are what the layout takes them for.
    double evidence_for_scores = 0;
    /// The same figures as the totals of whole games, to compare with that.
    double evidence_for_whole_games = 0;
    /// Whether many rounds have bids but lack some tricks. A game that was broken off has only one such.
    bool lacks_tricks = false;
    /// Whether in nearly every round the tricks add up to the hand size, or to sizes that follow one another.
    bool tricks_add_up = false;
    /// False if the layout has both points and running totals, and most of the totals do not follow.
    bool totals_follow_points = true;
    /// False if more than a few do not.
    bool totals_nearly_all_follow = true;
    /// Whether bids that are made score more than those that are missed.
    bool made_bids_pay = false;
    /// Whether the bids are made about as often as real ones, and are not just a yes or a no.
    bool bids_are_like_bids = false;
    /// Whether some hand that has its tricks bid more than 1.
    bool has_a_bid_above_one = false;
    bool has_one_round = false;
    /// Whether the players have, on average, at least four hands in a game.
    bool has_four_rounds = false;
    /// Whether the scores are so small that they could as well be bids, tricks or ranks.
    bool scores_could_be_counts = false;
    /// Whether the running totals hardly change after the first round. They may then be points that are much
    /// alike.
    bool totals_stand_still = false;
    /// Whether the running totals are large from the first round on, and often fall, as the totals of whole
    /// games would.
    bool totals_start_high = false;
    /// Whether all but one player's running totals look like points. That one may be a kitty.
    bool only_one_total_runs = false;
    /// Whether, over several rounds, nobody's points ever fall. They may then be running totals.
    bool points_never_fall = false;
    /// Whether each player's points stay so near to the ones before, that they are about as likely to be
    /// running totals.
    bool points_pass_for_totals = false;
    /// True if no scoring links the points to the bids, although there are enough hands to tell.
    bool points_ignore_bids = false;
    /// Whether every score is from 0 to `largest_usual_count`.
    bool scores_are_small = true;
    /// Whether some player has scores for more than one round of a game.
    bool has_later_hands = false;
    /// Whether most games are on another day than the one before.
    bool games_are_on_different_days = false;
    /// Whether any game is of another evening than the one before.
    bool has_several_evenings = false;
    bool has_unclear_lines = false;
    bool has_unclear_breaks = false;
    /// As the sheet has them.
    std::vector<Points> scores{};
    /// Equal for two readings that give the same results.
    std::vector<std::int64_t> results{};
};

/// Whether a heading says that the scores are scores, of whatever kind. Small ones could otherwise be bids or
/// tricks.
enum class ScoreHeading : std::uint8_t { none, present };

[[nodiscard]] Judgement judge(const TableReading& reading, const TableLayout& layout, ScoreHeading heading);

/// Whether the first reading is so much better that the user need not be asked. One unclear line is not held
/// against the rival, since the right layout may well have one.
[[nodiscard]] bool has_clear_lead(const Judgement& best, const Judgement& rival);

/// The first line of a game whose scores are plainly of another kind than the rest of the table's.
[[nodiscard]] std::optional<int> line_of_odd_game(const TableReading& reading, const TableLayout& layout);

}  // namespace ohhell
