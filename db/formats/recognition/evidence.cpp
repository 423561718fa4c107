#include "db/formats/recognition/evidence.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <utility>

#include "db/formats/layouts/title_date.hpp"
#include "db/formats/recognition/score_changes.hpp"
#include "db/formats/recognition/trick_counts.hpp"
#include "model/limits.hpp"
#include "model/rules/likely_points.hpp"

namespace ohhell {
namespace {

/// Of a figure having any role at all.
constexpr double for_a_role = 0.5;
/// Of a figure that follows from others, and against a layout by which it should and does not.
constexpr double for_a_right_sum = 3;
constexpr double against_a_wrong_sum = -2;
/// The evidence from each correct figure in a line of sums or subtotals.
constexpr double for_a_sum_in_a_line = 2;
constexpr double against_a_problem = -8;
/// It takes this many to show how points depend on bids.
constexpr int fewest_hands = 6;

/// Each player's rows, in the order of the rounds.
std::vector<SheetRows> rows_by_player(const SheetRows& game) {
    std::vector<SheetRows> players;
    std::map<std::string_view, std::size_t> seats;
    for (const SheetRow* row : game) {
        const auto [seat, is_new] = seats.try_emplace((*row)[Column::player].key, players.size());
        if (is_new) players.emplace_back();
        players[seat->second].push_back(row);
    }
    for (SheetRows& own : players)
        std::ranges::stable_sort(own, {}, [](const SheetRow* row) {
            return std::pair(row->is_sum(), (*row)[Column::round].number);
        });
    return players;
}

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

class Judge {
public:
    explicit Judge(const TableLayout& layout, ScoreHeading heading = ScoreHeading::none)
        : layout_(layout), heading_(heading), could_be_counts_(heading == ScoreHeading::none) {}

    void add_game(const SheetRows& game) {
        const std::vector<SheetRows> players = rows_by_player(game);
        players_ = count_of(players);
        add_date((*game.front())[Column::date]);
        if (players.size() < 2) judgement_.evidence += against_a_problem;
        if (layout_.has_tricks()) weigh_tricks(game);
        if (!layout_.has(Column::bid) && !layout_.has(Column::points) && has_one_total_that_runs(players))
            judgement_.only_one_total_runs = true;
        const std::size_t most_rows = std::ranges::max(players, {}, &SheetRows::size).size();
        most_rounds_ = std::max(most_rounds_, most_rows);
        for (const SheetRows& own : players) {
            hands_left_blank_ += static_cast<int>(most_rows - own.size());
            const auto has_score = [](const SheetRow* row) { return row->has_points() && !row->is_sum(); };
            if (layout_.score_role() && own.size() > 1 && std::ranges::none_of(own, has_score))
                judgement_.evidence += against_a_problem * count_of(own);
            weigh_hands(own, count_of(players));
            const std::size_t scores_before = written_.size();
            if (layout_.score_role()) weigh_scores(own);
            changes_.add(std::span(written_).subspan(scores_before));
            weigh_points_as_totals(own);
            scores_fall_ = scores_fall_ || points_ever_fall(own);
        }
    }

    [[nodiscard]] bool has_only_counts() const {
        return (could_be_counts() || could_be_ranks_) && later_hands_ > 0;
    }

    Judgement finish() && {
        judgement_.tricks_add_up =
            rounds_counted_ > 0 ? 5 * rounds_right_ >= 4 * rounds_counted_ : rounds_alike_ > 0;
        if (!layout_.has(Column::bid))
            judgement_.evidence_for_whole_games = evidence_of_whole_games(written_);
        judgement_.has_later_hands = later_hands_ > 0;
        judgement_.totals_follow_points = totals_that_follow_ >= 0;
        judgement_.bids_are_like_bids = 8 * count_of(made_) >= count_of(made_) + count_of(missed_) &&
                                        (highest_bid_ > 1 || highest_tricks_ <= 1);
        judgement_.has_a_bid_above_one = highest_bid_ > 1;
        judgement_.has_four_rounds = later_hands_ >= 3 * (count_of(hands_) - later_hands_);
        judgement_.games_are_on_different_days = days_changed_ > 0;
        judgement_.has_one_round = most_rounds_ == 1;
        judgement_.made_bids_pay = made_bids_pay(std::move(made_), std::move(missed_));
        if (layout_.has_rounds()) judgement_.evidence_for_scores = evidence_for_scores();
        if (layout_.has_rounds() && layout_.has(Column::total) && !layout_.has(Column::points) &&
            !layout_.has_tricks())
            judgement_.evidence_for_scores =
                std::max(judgement_.evidence_for_scores, changes_.evidence_of_never_falling());
        if (judgement_.made_bids_pay) judgement_.evidence_for_scores += count_of(hands_);
        judgement_.points_ignore_bids =
            layout_.has(Column::bid) && count_of(hands_) > fewest_hands && judgement_.evidence_for_scores < 1;
        judgement_.evidence += judgement_.evidence_for_scores;
        judgement_.scores_could_be_counts = has_only_counts();
        judgement_.totals_stand_still =
            layout_.has(Column::total) && !layout_.has(Column::bid) &&
            4 * (rises_ + falls_) * (count_of(hands_) - later_hands_) < first_ * later_hands_;
        judgement_.totals_start_high =
            layout_.has(Column::total) && !layout_.has(Column::points) && 2 * falls_ > rises_ &&
            first_ > std::int64_t{most_for_a_round} * (count_of(hands_) - later_hands_);
        if (!layout_.has(Column::total) && !layout_.has_tricks() && judgement_.has_four_rounds) {
            constexpr double about_as_likely = 2;
            judgement_.points_never_fall = !scores_fall_;
            judgement_.points_pass_for_totals =
                gain_if_points_are_totals_ >
                std::max(clear_lead, judgement_.evidence_for_scores - about_as_likely);
        }
        // Some write 0, or minus the bid, in place of a running total that a miss has not changed.
        constexpr int past_chance = 5;
        if (!layout_.has(Column::total) && gains_that_grow_ >= past_chance && other_points_ == 0)
            judgement_.points_pass_for_totals = true;
        judgement_.scores = std::move(written_);
        return std::move(judgement_);
    }

private:
    /// Any game has bids and tricks of 1 or 2. Points of 0 or else at least 5 may be small too, but have
    /// none.
    [[nodiscard]] bool could_be_counts() const {
        constexpr int past_chance = 12;
        const auto paid = std::ranges::count_if(written_, [](int figure) { return figure >= least_pay; });
        return could_be_counts_ && changes_.evidence_of_never_falling() < clear_lead &&
               (paid < past_chance || std::ranges::any_of(written_, is_below_pay));
    }

    void add_date(const Cell& date) {
        if (date.blank) return;
        const Cell* before = std::exchange(last_date_, &date);
        if (before == nullptr) return;
        days_changed_ += are_on_same_day(date.text, before->text) ? -1 : 1;
        if (!are_of_one_evening(before->text, date.text)) judgement_.has_several_evenings = true;
    }

    void weigh_tricks(const SheetRows& game) {
        const TrickCounts counts = count_tricks(game);
        judgement_.evidence += against_a_wrong_sum * (counts.wrong - counts.right);
        // Ranks also add up to the same in every round, but do not share a cell with a bid.
        if (layout_.part_of(Column::tricks) && counts.wrong + counts.right == 0)
            judgement_.evidence -= against_a_wrong_sum * counts.alike;
        judgement_.lacks_tricks = judgement_.lacks_tricks || counts.has_many_open;
        rounds_counted_ += counts.right + counts.wrong;
        rounds_right_ += counts.right;
        rounds_alike_ += counts.alike;
    }

    void weigh_cells(const SheetRow& row, int players) {
        constexpr double usual_without_cards = 1.7;
        const auto cards = row[Column::cards].number;
        for (const Column role :
             {Column::bid, Column::tricks, Column::points, Column::total, Column::score}) {
            const Cell& cell = row[role];
            if (!cell.blank) judgement_.evidence += cell.number ? for_a_role : against_a_wrong_sum;
            if (!cell.number || is_score(role)) continue;
            const double usual = cards ? std::max(0.5, 1.0 * *cards / players) : usual_without_cards;
            judgement_.evidence +=
                evidence_of_count(cards && *cell.number > *cards ? -1 : *cell.number, usual);
        }
    }

    void weigh_hands(const SheetRows& own, int players) {
        const SheetRow* before = nullptr;
        // Nearly always different for different bids and tricks, but the same in any order of the rounds.
        std::int64_t play = 0;
        for (const SheetRow* row : own) {
            if (row->is_sum()) continue;
            if (before != nullptr && (*before)[Column::round].key == (*row)[Column::round].key)
                judgement_.evidence += against_a_wrong_sum * 2;
            before = row;
            weigh_cells(*row, players);
            const auto bid = (*row)[Column::bid].number;
            const auto tricks = (*row)[Column::tricks].number;
            if (!bid || !tricks) continue;
            highest_bid_ = std::max(highest_bid_, *bid);
            highest_tricks_ = std::max(highest_tricks_, *tricks);
            if (layout_.score_role()) continue;
            (bid == tricks ? made_ : missed_).push_back(0);
            play += (std::int64_t{limits::clamped(*bid)} * limits::max_cards + limits::clamped(*tricks)) *
                    (bid == tricks ? 1 : -1);
        }
        if (!layout_.score_role()) judgement_.results.push_back(play);
    }

    void weigh_sum(bool is_right) { judgement_.evidence += is_right ? for_a_right_sum : against_a_wrong_sum; }

    void weigh_running_total(bool follows, int points, const SheetRows& own) {
        // A table of one round may bring its totals forward from another.
        if (follows || own.size() > 1 || !layout_.has_tricks()) weigh_sum(follows);
        // A count of the bids made also stands still after a miss.
        if (!follows || points != 0) totals_that_follow_ += follows ? 1 : -1;
    }

    /// The points may leave out the `extras`, which are the bonuses and the adjustments.
    [[nodiscard]] bool is_right_sum(std::optional<int> written, std::int64_t last_total, std::int64_t points,
                                    std::int64_t extras) const {
        return layout_.has(Column::total) ? written == last_total
                                          : written == points || written == points + extras;
    }

    void weigh_scores(const SheetRows& own) {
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
        judgement_.results.push_back(layout_.has(Column::total) ? total : sum_of_points);
    }

    void weigh_points_as_totals(const SheetRows& own) {
        std::int64_t before = 0;
        int last_gain = 0;
        for (const SheetRow* row : own) {
            const auto points = (*row)[Column::points].number;
            if (!points) continue;
            if (*points > 0 && last_gain > 0)
                ++(std::int64_t{*points} - last_gain >= least_pay ? gains_that_grow_ : other_points_);
            if (*points > 0) last_gain = *points;
            if (const auto bid = (*row)[Column::bid].number;
                bid && *points < 0 && *points != -std::int64_t{*bid})
                ++other_points_;
            gain_if_points_are_totals_ +=
                log_chance_of_figure(limits::clamped(*points - before)) - log_chance_of_figure(*points);
            before = *points;
        }
    }

    /// `written` is the figure from which the hand's points were worked out.
    void add_points(const SheetRow& row, std::int64_t points, int written, bool is_first) {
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
        judgement_.scores_are_small =
            judgement_.scores_are_small && written >= 0 && written <= largest_usual_count;
        could_be_counts_ =
            could_be_counts_ && written >= 0 && written <= cards.value_or(largest_usual_count) && !tricks;
        could_be_ranks_ = could_be_ranks_ && written >= 1 && written <= players_ && !bid;
    }

    /// Where each trick scores 10, a miss may score as much as a made bid does elsewhere.
    [[nodiscard]] bool are_all_tens() const {
        return std::ranges::all_of(written_, [](Points score) { return score % 10 == 0; });
    }

    [[nodiscard]] std::ptrdiff_t count_possible_misses() const {
        return hands_left_blank_ + std::ranges::count_if(hands_, [](const PossiblePoints& hand) {
                   return hand.bid || hand.points <= most_for_a_miss;
               });
    }

    [[nodiscard]] double evidence_for_scores() const {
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
            may_be_rounds
                ? evidence_of_points(hands_, heading_ == ScoreHeading::present && rises_ + falls_ > 0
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
        const bool grows = judgement_.has_four_rounds && rises_ >= 4 * falls_ &&
                           first_ * later_hands_ <= 3 * (rises_ + falls_) * players;
        // Totals that begin far from 0 and come back to it are more likely in the opposite order.
        if (!layout_.has(Column::bid) && first_ * later_hands_ > 3 * (rises_ + falls_) * players &&
            falls_ > rises_)
            return 0;
        // Counts of tricks go up and down by a little, as the totals of bids that are all missed would.
        const auto gains = std::ranges::count_if(
            hands_, [](const PossiblePoints& hand) { return hand.points >= least_pay; });
        const bool follow_from_bids = layout_.has(Column::bid) &&
                                      (heading_ == ScoreHeading::present || layout_.has_tricks()) &&
                                      rises_ + falls_ > 0 && 2 * of_points > count_of(hands_);
        if (!grows && !follow_from_bids && 8 * gains < count_of(hands_)) return 0;
        const bool is_known = of_points > 0 && (grows || follow_from_bids || of_points > count_of(hands_));
        return grows || is_known ? std::max(0.0, of_points + gain_from_differences_)
                                 : std::max(0.0, of_points + std::min(0.0, gain_from_differences_));
    }

    const TableLayout& layout_;
    ScoreHeading heading_;
    Judgement judgement_;
    const Cell* last_date_ = nullptr;
    /// The games that are on another day than the one before, less those that are on the same.
    int days_changed_ = 0;
    /// Of the game that is being weighed.
    int players_ = 0;
    std::size_t most_rounds_ = 0;
    int rounds_counted_ = 0;
    int rounds_right_ = 0;
    /// With no hand size, and the same tricks as the round before.
    int rounds_alike_ = 0;
    /// Running totals that follow from the points, less those that do not.
    int totals_that_follow_ = 0;
    int highest_bid_ = 0;
    int highest_tricks_ = 0;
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

}  // namespace

std::optional<int> line_of_odd_game(const TableReading& reading, const TableLayout& layout) {
    if (!layout.has_rounds() || layout.has(Column::points) == layout.has(Column::total)) return std::nullopt;
    const Column role = layout.score_role().value();
    TableLayout other_layout = layout;
    other_layout.change_role(role, role == Column::total ? Column::points : Column::total);
    constexpr int most_games = 100;
    int games = 0;
    for (const SheetTable& table : reading.tables) {
        for (const SheetRows& game : rows_by_game(table)) {
            if (++games > most_games) return std::nullopt;
            std::deque<SheetRow> rows;
            SheetRows other_game;
            for (const SheetRow* row : game) {
                SheetRow& other = rows.emplace_back(*row);
                if (!row->is_sum())
                    std::swap(other.cells.at(static_cast<std::size_t>(Column::points)),
                              other.cells.at(static_cast<std::size_t>(Column::total)));
                other_game.push_back(&other);
            }
            Judge as_read(layout);
            as_read.add_game(game);
            Judge other_way(other_layout);
            other_way.add_game(other_game);
            // A table of bids or tricks would have a 1 or a 2 somewhere.
            const bool are_counts =
                as_read.has_only_counts() && std::ranges::any_of(game, [role](const SheetRow* row) {
                    return is_below_pay((*row)[role].number.value_or(0));
                });
            const double lead = std::move(other_way).finish().evidence - std::move(as_read).finish().evidence;
            if (lead >= clear_lead || (are_counts && reading.tables.size() > 1)) return game.front()->line;
        }
    }
    return std::nullopt;
}

bool has_clear_lead(const Judgement& best, const Judgement& rival) {
    const double excused = rival.has_unclear_lines && !best.has_unclear_lines ? -against_a_problem : 0;
    return best.evidence - (rival.evidence + excused) >= clear_lead;
}

Judgement judge(const TableReading& reading, const TableLayout& layout, ScoreHeading heading) {
    Judge weighing(layout, heading);
    for (const SheetTable& table : reading.tables) {
        for (const SheetRows& game : rows_by_game(table)) weighing.add_game(game);
    }
    Judgement judgement = std::move(weighing).finish();
    // Running totals that start again are still more like running totals than like anything else.
    const auto breaks = static_cast<int>(
        std::ranges::count_if(reading.report.problems, &SheetNote::is_any_of<sheet_note::UnclearGameBreak>));
    // Sums below a line for each hand are not among the rows, so they have not been weighed yet.
    const double for_a_sum = for_a_sum_in_a_line + (layout.each == EntryKind::hand ? for_a_right_sum : 0);
    judgement.has_unclear_breaks = breaks > 0;
    judgement.has_unclear_lines = reading.report.problem_count > breaks;
    judgement.evidence += against_a_problem * (reading.report.problem_count - breaks) +
                          against_a_wrong_sum * breaks + for_a_sum * reading.right_sums;
    return judgement;
}

}  // namespace ohhell
