#include "db/formats/recognition/score_evidence.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "model/limits.hpp"

namespace ohhell {
namespace {

/// It takes this many to show how points depend on bids.
constexpr int fewest_hands = 6;

/// In the order of the sheet, which is not that of the rounds if the newest is first.
bool points_ever_fall(SheetRows own) {
    std::erase_if(own, [](const SheetRow* row) { return row->is_sum() || !(*row)[Column::points].number; });
    std::ranges::stable_sort(own, {}, &SheetRow::line);
    return !std::ranges::is_sorted(own, {},
                                   [](const SheetRow* row) { return (*row)[Column::points].number; });
}

/// Whether all the running totals but one go up and down near 0 for a whole game, as points do.
bool has_one_total_that_runs(const std::vector<SheetRows>& players) {
    constexpr std::size_t fewest_rounds = 8;
    const auto stays_near_zero = [](const SheetRows& own) {
        std::int64_t last = 0;
        std::int64_t highest = 0;
        std::int64_t largest_step = 0;
        for (const SheetRow* row : own) {
            const std::int64_t total = (*row)[Column::total].number.value_or(last);
            largest_step = std::max(largest_step, std::abs(total - std::exchange(last, total)));
            highest = std::max(highest, std::abs(total));
        }
        return own.size() >= fewest_rounds && highest > least_pay && highest <= largest_step;
    };
    return players.size() > 2 && std::ranges::count_if(players, stays_near_zero) == std::ssize(players) - 1;
}

/// Whether nearly every bid that was made scores more than nearly every miss, and the misses are not huge.
bool made_bids_pay(std::vector<Points> made, std::vector<Points> missed) {
    if (count_of(made) + count_of(missed) < fewest_hands || made.empty() || missed.empty()) return false;
    std::ranges::sort(made);
    std::ranges::sort(missed);
    const Points high_for_a_miss = missed[missed.size() - 1 - missed.size() / 8];
    return made[made.size() / 2] >= least_pay && made[made.size() / 8] > high_for_a_miss &&
           high_for_a_miss <= 2 * most_for_a_round;
}

}  // namespace

void ScoreEvidence::add_game(const std::vector<SheetRows>& players) {
    players_ = count_of(players);
    if (!layout_.has(Column::bid) && !layout_.has(Column::points) && has_one_total_that_runs(players))
        only_one_total_runs_ = true;
    const std::size_t most_rows = std::ranges::max(players, {}, &SheetRows::size).size();
    for (const SheetRows& own : players) {
        hands_left_blank_ += static_cast<int>(most_rows - own.size());
        const std::size_t scores_before = written_.size();
        if (layout_.score_role()) weigh_scores(own);
        changes_.add(std::span(written_).subspan(scores_before));
        weigh_points_as_totals(own);
        scores_fall_ = scores_fall_ || points_ever_fall(own);
    }
}

void ScoreEvidence::add_to(Judgement& judgement) && {
    if (layout_.score_role()) judgement.results = std::move(totals_);
    if (!layout_.has(Column::bid)) judgement.evidence_for_whole_games = evidence_of_whole_games(written_);
    judgement.only_one_total_runs = only_one_total_runs_;
    judgement.scores_are_small = scores_are_small_;
    judgement.has_later_hands = later_hands_ > 0;
    judgement.totals_follow_points = totals_that_follow_ >= other_totals_;
    judgement.totals_nearly_all_follow = totals_that_follow_ >= 5 * other_totals_;
    judgement.has_four_rounds = has_four_rounds();
    judgement.made_bids_pay = made_bids_pay(std::move(made_), std::move(missed_));
    if (layout_.has_rounds()) judgement.evidence_for_scores = evidence_for_scores();
    if (layout_.has_rounds() && layout_.has(Column::total) && !layout_.has(Column::points) &&
        !layout_.has_tricks())
        judgement.evidence_for_scores =
            std::max(judgement.evidence_for_scores, changes_.evidence_of_never_falling());
    if (judgement.made_bids_pay) judgement.evidence_for_scores += count_of(hands_);
    judgement.points_ignore_bids =
        layout_.has(Column::bid) && count_of(hands_) > fewest_hands && judgement.evidence_for_scores < 1;
    judgement.evidence += evidence_of_sums_ + judgement.evidence_for_scores;
    judgement.scores_could_be_counts = (could_be_counts() || could_be_ranks_) && later_hands_ > 0;
    judgement.totals_stand_still =
        layout_.has(Column::total) && !layout_.has(Column::bid) &&
        4 * (rises_ + falls_) * (count_of(hands_) - later_hands_) < first_ * later_hands_;
    judgement.totals_start_high = layout_.has(Column::total) && !layout_.has(Column::points) &&
                                  2 * falls_ > rises_ &&
                                  first_ > std::int64_t{most_for_a_round} * (count_of(hands_) - later_hands_);
    judgement.points_never_fall =
        !layout_.has(Column::total) && judgement.has_four_rounds && later_hands_ > 2 && !scores_fall_;
    if (!layout_.has(Column::total) && !layout_.has_tricks() && judgement.has_four_rounds) {
        constexpr double about_as_likely = 2;
        judgement.points_pass_for_totals =
            gain_if_points_are_totals_ >
            std::max(clear_lead, judgement.evidence_for_scores - about_as_likely);
    }
    // Some write 0, or minus the bid, in place of a running total that a miss has not changed.
    constexpr int past_chance = 5;
    if (!layout_.has(Column::total) && gains_that_grow_ >= past_chance && other_points_ == 0)
        judgement.points_pass_for_totals = true;
    judgement.scores = std::move(written_);
}

bool ScoreEvidence::has_four_rounds() const {
    return later_hands_ >= 3 * (count_of(hands_) - later_hands_);
}

bool ScoreEvidence::could_be_counts() const {
    constexpr int past_chance = 12;
    const auto paid = std::ranges::count_if(written_, [](int figure) { return figure >= least_pay; });
    return could_be_counts_ && changes_.evidence_of_never_falling() < clear_lead &&
           (paid < past_chance || std::ranges::any_of(written_, is_below_pay));
}

void ScoreEvidence::weigh_sum(bool is_right) {
    evidence_of_sums_ += is_right ? for_a_right_sum : against_a_wrong_sum;
}

void ScoreEvidence::weigh_running_total(bool follows, int points, const SheetRows& own) {
    // A table of one round may bring its totals forward from another.
    if (follows || own.size() > 1 || !layout_.has_tricks()) weigh_sum(follows);
    // A count of the bids made also stands still after a miss.
    if (!follows || points != 0) ++(follows ? totals_that_follow_ : other_totals_);
}

bool ScoreEvidence::is_right_sum(std::optional<int> written, std::int64_t last_total, std::int64_t points,
                                 std::int64_t extras) const {
    return layout_.has(Column::total) ? written == last_total
                                      : written == points || written == points + extras;
}

void ScoreEvidence::weigh_scores(const SheetRows& own) {
    std::int64_t total = 0;
    std::int64_t sum_of_points = 0;
    std::int64_t extras = 0;
    for (const SheetRow* row : own) {
        const auto points = (*row)[layout_.has(Column::points) ? Column::points : Column::score].number;
        const auto running = (*row)[Column::total].number;
        if (row->is_sum()) {
            weigh_sum(is_right_sum(running, total, sum_of_points, extras));
            continue;
        }
        if (!points && !running && layout_.each == EntryKind::hand) ++hands_left_blank_;
        // Zeros follow from each other in any layout.
        if (points && running && (*points != 0 || *running != 0 || total != 0))
            weigh_running_total(*running == total + *points, *points, own);
        if (points || (running && !layout_.has(Column::points)))
            add_points(*row, points ? *points : *running - total, points ? *points : *running,
                       row == own.front());
        sum_of_points += points.value_or(0);
        extras += std::int64_t{(*row)[Column::bonus].number.value_or(0)} +
                  (*row)[Column::adjustment].number.value_or(0);
        if (running) total = *running;
    }
    totals_.push_back(layout_.has(Column::total) ? total : sum_of_points);
}

void ScoreEvidence::weigh_points_as_totals(const SheetRows& own) {
    std::int64_t before = 0;
    int last_gain = 0;
    for (const SheetRow* row : own) {
        const auto points = (*row)[Column::points].number;
        if (!points) continue;
        if (*points > 0 && last_gain > 0)
            ++(std::int64_t{*points} - last_gain >= least_pay ? gains_that_grow_ : other_points_);
        if (*points > 0) last_gain = *points;
        if (const auto bid = (*row)[Column::bid].number; bid && *points < 0 && *points != -std::int64_t{*bid})
            ++other_points_;
        gain_if_points_are_totals_ +=
            log_chance_of_figure(limits::clamped(*points - before)) - log_chance_of_figure(*points);
        before = *points;
    }
}

void ScoreEvidence::add_points(const SheetRow& row, std::int64_t points, int written, bool is_first) {
    const auto bid = row[Column::bid].number;
    const auto tricks = row[Column::tricks].number;
    const auto cards = row[Column::cards].number;
    const Points plain = limits::clamped(points - row[Column::bonus].number.value_or(0) -
                                         row[Column::adjustment].number.value_or(0));
    hands_.push_back({plain, bid, tricks, cards});
    written_.push_back(written);
    if (bid && tricks) (bid == tricks ? made_ : missed_).push_back(plain);
    gain_from_differences_ += log_chance_of_figure(plain) - log_chance_of_figure(written);
    (is_first ? first_ : points > 0 ? rises_ : falls_) += std::abs(points);
    later_hands_ += is_first ? 0 : 1;
    scores_are_small_ = scores_are_small_ && written >= 0 && written <= largest_usual_count;
    could_be_counts_ =
        could_be_counts_ && written >= 0 && written <= cards.value_or(largest_usual_count) && !tricks;
    could_be_ranks_ = could_be_ranks_ && written >= 1 && written <= players_ && !bid;
}

bool ScoreEvidence::are_all_tens() const {
    return std::ranges::all_of(written_, [](Points score) { return score % 10 == 0; });
}

std::ptrdiff_t ScoreEvidence::count_possible_misses() const {
    return hands_left_blank_ + std::ranges::count_if(hands_, [](const PossiblePoints& hand) {
               return hand.bid || hand.points <= most_for_a_miss;
           });
}

double ScoreEvidence::evidence_for_scores() const {
    // A few figures fit some scoring or other, whatever they are.
    constexpr int fewest_bare_figures = 7;
    if (hands_.empty() || could_be_counts() ||
        ((count_of(hands_) < fewest_bare_figures || later_hands_ == 0) && !layout_.has(Column::bid)))
        return 0;
    // Some bids are always missed. Figures that are all large are more likely those of whole games.
    const bool may_be_rounds = layout_.has(Column::cards) ||
                               8 * count_possible_misses() >= count_of(hands_) ||
                               (layout_.has(Column::round) && are_all_tens());
    const double of_points =
        may_be_rounds ? evidence_of_points(hands_, heading_ == ScoreHeading::present && rises_ + falls_ > 0
                                                       ? PointsMayBe::like_counts
                                                       : PointsMayBe::usual)
                      : 0;
    // Small figures of any kind fit a game in which most bids are missed.
    const bool may_be_small_totals = !layout_.has(Column::total) && !layout_.has_tricks() &&
                                     of_points < count_of(hands_) && changes_.are_small();
    if (may_be_small_totals) return 0;
    if (!layout_.has(Column::total) || layout_.has(Column::points)) return of_points;
    // Under a scoring that we do not know, running totals still show by growing steadily from near 0.
    const int players = count_of(hands_) - later_hands_;
    const bool grows =
        has_four_rounds() && rises_ >= 4 * falls_ && first_ * later_hands_ <= 3 * (rises_ + falls_) * players;
    // Totals that begin far from 0 and come back to it are more likely in the opposite order.
    if (!layout_.has(Column::bid) && first_ * later_hands_ > 3 * (rises_ + falls_) * players &&
        falls_ > rises_)
        return 0;
    // Counts of tricks go up and down by a little, as the totals of bids that are all missed would.
    const auto gains =
        std::ranges::count_if(hands_, [](const PossiblePoints& hand) { return hand.points >= least_pay; });
    const bool follow_from_bids = layout_.has(Column::bid) &&
                                  (heading_ == ScoreHeading::present || layout_.has_tricks()) &&
                                  rises_ + falls_ > 0 && 2 * of_points > count_of(hands_);
    if (!grows && !follow_from_bids && 8 * gains < count_of(hands_)) return 0;
    const bool is_known = of_points > 0 && (grows || follow_from_bids || of_points > count_of(hands_));
    return grows || is_known ? std::max(0.0, of_points + gain_from_differences_)
                             : std::max(0.0, of_points + std::min(0.0, gain_from_differences_));
}

}  // namespace ohhell
