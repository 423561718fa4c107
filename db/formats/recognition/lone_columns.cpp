#include "db/formats/recognition/lone_columns.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "db/formats/recognition/column_arithmetic.hpp"
#include "db/formats/recognition/evidence.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

bool numbers_a_seat(const Cell& word) {
    const std::vector<std::string> words = words_in_heading(word.text);
    const std::optional<Heading> heading = words.size() == 1 ? read_heading(words.front()) : std::nullopt;
    return heading && heading->column == Column::player;
}

/// The columns that may be other players'.
std::vector<NamedColumn> other_players(const NamedColumn& column, std::span<const NamedColumn> all) {
    std::vector<NamedColumn> others;
    std::ranges::copy_if(all, std::back_inserter(others), [&](const NamedColumn& other) {
        return other.place != column.place && !other.name->says_sum() && !other.name->says_aside();
    });
    return others;
}

class ColumnJudge {
public:
    ColumnJudge(const NamedColumn& column, std::span<const NamedColumn> all, const TableSample& sample)
        : name_(*column.name),
          below_(*column.below),
          place_(column.place),
          all_(all),
          sample_(sample),
          others_(other_players(column, all)),
          arithmetic_(column, all, others_, sample) {}

    ColumnJudge(const ColumnJudge&) = delete;
    ColumnJudge& operator=(const ColumnJudge&) = delete;

    [[nodiscard]] Whose verdict() const {
        if (has_table_of_pairs() || below_.empty()) {
            // Somebody who is named may not have played at all.
            const bool is_a_name = !name_.heading() && !name_.says_aside() && !name_.says_sum();
            if (below_.pairs > 0 || below_.dates > 0 || (is_a_name && below_.empty())) return Whose::players;
            return is_a_name && may_have_made_every_bid() ? Whose::unclear : Whose::nobodys;
        }
        if (!below_.has_figures()) return verdict_on_words();
        // If "Game" stood over the games' numbers, the column would have that role already.
        if (name_.heading() && name_.heading()->column == Column::game) return Whose::unclear;
        // A word for "cards" is hardly a name, even if the figures below it could be a player's.
        if (name_.heading() && name_.heading()->column == Column::cards &&
            verdict_on_figures() == Whose::players)
            return Whose::unclear;
        const Whose whose = verdict_on_figures();
        if (whose == Whose::players || !is_among_the_dealers()) return whose;
        // A dealer is a player. But if the figures say that the column is nobody's, the user must decide.
        return whose == Whose::unclear ? Whose::players : Whose::unclear;
    }

private:
    [[nodiscard]] Whose verdict_on_words() const {
        if (is_plain_heading(name_)) return Whose::nobodys;
        // Formulas that failed are reported when their cells are read.
        if (below_.words + below_.dates == 0) return Whose::players;
        const bool may_be_a_name = !name_.heading() && !may_be_aside_word(name_.text);
        return may_be_a_name && below_.may_stand_for_figures() ? Whose::unclear : Whose::nobodys;
    }

    [[nodiscard]] Whose verdict_on_figures() const {
        const Whose by_arithmetic = verdict_of_arithmetic();
        if (name_.says_aside())
            return belies_rank_word() || belies_average_word() || scores_as_others_do() ? Whose::unclear
                                                                                        : Whose::nobodys;
        if (below_.are_all_within(0, 0) && is_spare_seat()) return Whose::nobodys;
        // Hardly anybody goes this long without a point, but a form may have zeros for somebody who stayed
        // away.
        constexpr int many_rounds = 10;
        if (below_.are_all_within(0, 0) && count_of(below_.numbers) >= many_rounds * sample_.lines)
            return Whose::unclear;
        // "Bet" is also a name.
        if (is_headed_count()) return is_plain_heading(name_) ? Whose::nobodys : Whose::unclear;
        if (by_arithmetic == Whose::nobodys)
            return is_before_a_player() && is_between_others() ? Whose::unclear : Whose::nobodys;
        if (has_heading_among_words()) return is_smaller_than_others() ? Whose::nobodys : Whose::unclear;
        if (is_plain_heading(name_) || !below_.are_figures() || may_be_counts() || never_changes() ||
            arithmetic_.may_be_a_team() || lacks_a_players_sum() || arithmetic_.adds_up_another() ||
            by_arithmetic == Whose::unclear)
            return Whose::unclear;
        if (!may_be_aside_word(name_.text)) return Whose::players;
        // "Day" is also a name.
        return name_.heading() || is_between_others() || has_size_of_others() || shares_a_figure()
                   ? Whose::unclear
                   : Whose::nobodys;
    }

    /// Whether the figures may be counts, such as hand sizes, rather than a poor player's scores.
    [[nodiscard]] bool may_be_counts() const {
        // If the second of two columns were no player, there would be no game.
        const bool is_second_of_two = all_.size() == 2 && others_.size() == 1 && place_ == all_.back().place;
        if (is_second_of_two || (arithmetic_.ends_as_running_totals_do() && !below_.are_flawless_labels()))
            return false;
        return is_far_smaller() || may_count_rounds() || may_be_even_sizes();
    }

    [[nodiscard]] bool has_one_figure() const {
        return std::set(below_.numbers.begin(), below_.numbers.end()).size() == 1;
    }

    /// Of the columns that may be players'.
    [[nodiscard]] bool is_first() const { return others_.empty() || place_ < others_.front().place; }
    [[nodiscard]] bool is_last() const { return others_.empty() || place_ > others_.back().place; }

    [[nodiscard]] bool is_between_others() const { return !is_first() && !is_last(); }

    /// A line of sums may have its label in the dealers' column, so only lines with a count before the
    /// players are looked at.
    [[nodiscard]] bool is_among_the_dealers() const {
        const std::span<const PlacedCell> headings =
            sample_.grid.line(sample_.first_line - 1).within(sample_.within);
        const auto dealers = std::ranges::find_if(headings, [](PlacedCell each) {
            return each.cell->heading() && each.cell->heading()->column == Column::dealer;
        });
        return dealers != headings.end() && std::ranges::any_of(sample_.entry_lines, [&](int index) {
                   const SheetLine& line = sample_.grid.line(index);
                   const auto is_count = [](PlacedCell each) { return each.cell->count().has_value(); };
                   return std::ranges::any_of(line.within({sample_.within.first, all_.front().place - 1}),
                                              is_count) &&
                          line.at(dealers->place).key == name_.key;
               });
    }

    /// Whether the heading is like "Player 6", where others have been given names.
    [[nodiscard]] bool is_spare_seat() const {
        return numbers_a_seat(name_) && !numbers_a_seat(*all_.front().name);
    }

    /// Rank and Winner are also surnames. Whether such a word has neither ranks nor the winner's scores below
    /// it.
    [[nodiscard]] bool belies_rank_word() const {
        if (!is_rank_word(name_.text) || !below_.are_figures() || below_.are_dates()) return false;
        // Where a round takes several lines, a rank is on only one of them.
        if (sample_.lines > 1 && below_.numbers.size() > sample_.entry_lines.size()) return true;
        const WorkedOut found = arithmetic_.worked_out();
        const bool may_be_ranks =
            below_.are_all_within(1, limits::max_players) || below_.are_all_within(0, count_of(all_));
        return !may_be_ranks && (!is_winner_word(name_.text) || 2 * found.highest <= found.entries);
    }

    /// Media is also a name. Whether a word for "average" has figures below it that are mostly not the
    /// others' average.
    [[nodiscard]] bool belies_average_word() const {
        if (!is_average_word(name_.text) || !below_.are_figures()) return false;
        const WorkedOut found = arithmetic_.worked_out();
        return 2 * found.average < found.entries;
    }

    /// Whether nearly all the figures are scores that others have too, and do not follow from the others'
    /// figures.
    [[nodiscard]] bool scores_as_others_do() const {
        const std::vector<int>& own = below_.numbers;
        if (!below_.are_figures() || own.size() < 3 || has_one_figure() ||
            (below_.are_small() && std::ranges::any_of(own, is_below_pay)))
            return false;
        const WorkedOut found = arithmetic_.worked_out();
        const int most_worked_out =
            std::max({found.sum, found.average, found.highest, found.lowest, found.spread, found.lead,
                      found.count, found.misses, found.made});
        const auto shared = std::ranges::count_if(own, [this](int figure) { return another_has(figure); });
        return 4 * shared >= 3 * std::ssize(own) && 4 * most_worked_out < 3 * found.entries;
    }

    /// Whether a later column has what is surely a name.
    [[nodiscard]] bool is_before_a_player() const {
        return std::ranges::any_of(others_, [this](const NamedColumn& other) {
            return other.place > place_ && !other.name->heading() && !may_be_aside_word(other.name->text);
        });
    }

    /// Whether the players' cells are like "2/1".
    [[nodiscard]] bool has_table_of_pairs() const {
        const auto count = [this](bool (Contents::*are)() const) {
            return std::ranges::count_if(all_, [&](const NamedColumn& each) { return (each.below->*are)(); });
        };
        return count(&Contents::are_pairs) > 1 ||
               (count(&Contents::are_pairs) == 1 && count(&Contents::are_figures) == 1) ||
               count(&Contents::are_figures) == 0;
    }

    /// Whether it has bare bids, as the others have among their cells such as "2/1".
    [[nodiscard]] bool may_have_made_every_bid() const {
        if (is_spare_seat() && below_.are_all_within(0, 0)) return false;
        return below_.are_small() && std::ranges::any_of(others_, [](const NamedColumn& other) {
                   return other.below->pairs > 0 && count_of(other.below->numbers) > 1;
               });
    }

    /// Whether the heading is one of ours for a count, and the figures could be that count.
    [[nodiscard]] bool is_headed_count() const {
        const std::optional<Heading>& heading = name_.heading();
        if (!heading || is_score(heading->column) || heading->column == Column::game) return false;
        return (is_plain_heading(name_) && below_.are_all_within(1, limits::max_players)) ||
               (is_per_player(heading->column) && is_far_smaller());
    }

    /// Whether one of several words is our usual word for a role or a sum, as in "Bid sum".
    [[nodiscard]] bool has_heading_among_words() const {
        const std::vector<std::string> words = words_in_heading(name_.text);
        return words.size() > 1 && std::ranges::any_of(words, [](const std::string& word) {
                   const std::optional<Heading> heading = read_heading(word);
                   return is_sum_word(word) || is_penalty_word(word) ||
                          (heading && (heading->rank == 0 || heading->column == Column::cards) &&
                           heading->column != Column::player);
               });
    }

    [[nodiscard]] bool is_smaller_than_others() const {
        const auto is_no_larger = [this](const NamedColumn& other) {
            return !other.below->numbers.empty() && !is_plain_heading(*other.name) &&
                   other.below->mean() <= below_.mean();
        };
        return below_.are_small() && std::ranges::none_of(others_, is_no_larger);
    }

    /// Whether it is the first or the last column, and nearly always changes by one, as the rounds' numbers
    /// and sizes do.
    [[nodiscard]] bool may_count_rounds() const {
        const std::vector<int>& own = below_.numbers;
        int steps = 0;
        for (std::size_t i = 1; i < own.size(); ++i)
            steps += std::abs(std::int64_t{own[i]} - own[i - 1]) == 1 ? 1 : 0;
        // Hand sizes that rise do not stand still on the way, but a running total does.
        if (std::ranges::is_sorted(own) && std::ranges::adjacent_find(own) != own.end() &&
            *std::ranges::adjacent_find(own) < own.back() && another_never_falls())
            return false;
        // A column with a sum may still have the hand sizes, if it is the first or goes exactly in steps.
        if (!is_first() && arithmetic_.in_sums() == InSums::included && !below_.are_flawless_labels())
            return false;
        return !is_between_others() && steps > 2 && 4 * steps >= 3 * (count_of(own) - 1) &&
               below_.are_all_within(0, limits::max_cards) && !below_.has_jumps() &&
               std::ranges::max(own) - std::ranges::min(own) > 2;
    }

    /// Whether it is the first column, and has hand sizes that go in twos or threes.
    [[nodiscard]] bool may_be_even_sizes() const {
        const std::vector<int>& own = below_.numbers;
        if (!is_first() || own.size() < 4 || !below_.are_all_within(1, limits::max_cards)) return false;
        const std::set<int> sizes(own.begin(), own.end());
        const int step = std::abs(own[1] - own[0]);
        const auto is_other_step = [&](int one, int next) {
            return next != one && next != own.front() && std::abs(next - one) != step;
        };
        return (step == 2 || step == 3) && sizes.size() > 3 && *sizes.begin() <= step + 1 &&
               std::ranges::adjacent_find(own, is_other_step) == own.end();
    }

    /// A player who always makes a bid of 0 scores the same in every round, but others usually score that
    /// too.
    [[nodiscard]] bool never_changes() const {
        const auto changes = [](const Contents& column) {
            return std::ranges::adjacent_find(column.numbers, std::not_equal_to{}) != column.numbers.end();
        };
        const std::vector<int>& own = below_.numbers;
        if (own.size() < 4 || is_between_others()) return false;
        // In the first column it could be the hand size, and beside the totals of whole games a stake.
        if (is_usual_for_zero(own.front()) && !is_first() && !has_totals_of_games()) return false;
        constexpr std::size_t rounds_past_chance = 5;
        const bool may_be_hand_size = is_first() && own.front() <= limits::max_cards &&
                                      (own.size() > rounds_past_chance || !is_usual_for_zero(own.front())) &&
                                      !arithmetic_.ends_as_running_totals_do();
        return own.front() > 3 && !changes(below_) && (may_be_hand_size || !another_has(own.front())) &&
               std::ranges::any_of(others_, [&](const NamedColumn& other) { return changes(*other.below); });
    }

    /// Whether a made bid of 0 often scores this, and the others' lowest made bid scores a little more.
    [[nodiscard]] bool is_usual_for_zero(int points) const {
        std::set<int> paid;
        for (const NamedColumn& other : others_)
            std::ranges::copy_if(other.below->numbers, std::inserter(paid, paid.end()),
                                 [](int figure) { return figure >= least_pay; });
        return (points == 5 || points == 10 || points == 20) &&
               (paid.empty() || Range{points, std::max(2 * points, 15)}.holds(*paid.begin()));
    }

    [[nodiscard]] Whose verdict_of_arithmetic() const {
        if (sample_.lines > 1) return Whose::players;
        const WorkedOut found = arithmetic_.worked_out();
        // People add up wrongly now and then. But in a few rounds, a player's points may be the others' sum
        // by chance.
        constexpr int entries_for_a_slip = 8;
        const bool adds_up =
            found.entries > 0 && found.entries - std::max(found.sum, found.sum_in_other_form) <=
                                     found.entries / entries_for_a_slip;
        if (name_.says_sum()) return adds_up ? Whose::nobodys : Whose::players;
        if (is_plain_heading(name_) ||
            (may_be_aside_word(name_.text) &&
             std::max({found.highest, found.lowest, found.spread}) == found.entries && found.entries > 1)) {
            const bool is_mostly_right =
                4 * std::max({found.sum, found.highest, found.lowest, found.spread, found.count}) >=
                3 * found.entries;
            return found.entries > 0 && is_mostly_right ? Whose::nobodys : Whose::players;
        }
        return verdict_under_a_name(found);
    }

    [[nodiscard]] Whose verdict_under_a_name(const WorkedOut& found) const {
        const bool is_last_of_many = all_.size() > 3 && place_ == all_.back().place;
        if (found.entries < 3)
            return all_.size() > 3 && follows_in_two_entries(found) ? Whose::unclear : Whose::players;
        // A player may score the same in every round, or tie with the leader all game.
        if (found.count == found.entries && !is_between_others()) return Whose::unclear;
        if (found.sum == found.entries || (found.spread == found.entries && is_last_of_many))
            return may_follow_by_chance(found.entries) ? Whose::unclear : Whose::nobodys;
        if (found.highest == found.entries && is_last_of_many) return Whose::unclear;
        const bool always_follows = std::max({found.highest, found.lowest, found.spread, found.lead,
                                              found.misses, found.made}) == found.entries;
        return always_follows && !may_tie_by_chance(found.entries) ? Whose::unclear : Whose::players;
    }

    /// Whether a player could have the others' highest or lowest figure, or the like, in every entry.
    [[nodiscard]] bool may_tie_by_chance(int entries) const {
        constexpr int entries_past_chance = 5;
        const std::vector<int>& own = below_.numbers;
        const bool has_few_figures = std::set(own.begin(), own.end()).size() < 3;
        const bool may_be_early_totals = entries < entries_past_chance && std::ranges::is_sorted(own);
        // A column headed "Best" repeats the leader, who then seems to repeat it.
        const auto may_be_aside = [](const NamedColumn& other) {
            return may_be_aside_word(other.name->text);
        };
        const auto is_the_same = [&](const NamedColumn& other) { return other.below->numbers == own; };
        return has_few_figures || may_be_early_totals ||
               (std::ranges::any_of(others_, is_the_same) && !has_totals_of_games()) ||
               std::ranges::any_of(others_, may_be_aside);
    }

    /// Whether the sums leave it out. In a table with no sums, small counts raise the same doubt.
    [[nodiscard]] bool lacks_a_players_sum() const {
        const InSums in_sums = arithmetic_.in_sums();
        // A formula for the sums may have been dragged across a column that is always the same.
        const bool sums_prove_nothing =
            in_sums == InSums::no_such_line || (has_one_figure() && has_totals_of_games());
        return in_sums == InSums::left_out || (sums_prove_nothing && has_counts_of_its_own());
    }

    /// Whether it mostly has small counts that nobody else has. Players share their low scores.
    [[nodiscard]] bool has_counts_of_its_own() const {
        const std::vector<int>& own = below_.numbers;
        if (sample_.lines > 1 || others_.size() < 2 ||
            own.size() < std::max<std::size_t>(2, sample_.entry_lines.size()) ||
            !below_.are_all_within(0, limits::max_cards) || may_be_aside_word(name_.text))
            return false;
        if (has_one_figure()) return own.front() > 1 && !has_size_of_others();
        // The running totals of somebody who makes no bid stay low too.
        if (own.size() < 4 || std::ranges::is_sorted(own) || std::ranges::none_of(own, is_below_pay))
            return false;
        if (std::ranges::max(own) > largest_usual_count + 1) return false;
        const auto is_own_count = [this](int figure) {
            return figure > 0 && figure <= largest_usual_count && !another_has(figure);
        };
        return 2 * std::ranges::count_if(own, is_own_count) > count_of(own);
    }

    [[nodiscard]] bool follows_in_two_entries(const WorkedOut& found) const {
        if (found.entries != 2 || is_between_others()) return false;
        if (found.sum == 2 && place_ == all_.back().place) return true;
        // In two rounds, some player usually has the most or the fewest points in both.
        return has_totals_of_games() &&
               std::max({found.highest, found.lowest, found.spread, found.lead}) == 2;
    }

    /// Points take few values, so one player's may be a sum or a spread of the others' in all of a few
    /// entries.
    [[nodiscard]] bool may_follow_by_chance(int entries) const {
        constexpr int figures_past_chance = 15;
        return place_ != all_.back().place || entries * count_of(others_) < figures_past_chance ||
               std::ranges::all_of(below_.numbers, [this](int figure) { return another_has(figure); });
    }

    /// Whether some column has a figure that is too large for one round.
    [[nodiscard]] bool has_totals_of_games() const {
        return std::ranges::any_of(all_, [](const NamedColumn& column) {
            return column.below->has_figures() &&
                   !column.below->are_all_within(-most_for_a_round, most_for_a_round);
        });
    }

    [[nodiscard]] bool another_never_falls() const {
        return std::ranges::any_of(others_, [](const NamedColumn& other) {
            return other.below->numbers.size() > 1 && std::ranges::is_sorted(other.below->numbers);
        });
    }

    [[nodiscard]] bool another_has(int figure) const {
        return std::ranges::any_of(others_, [figure](const NamedColumn& other) {
            return std::ranges::count(other.below->numbers, figure) > 0;
        });
    }

    [[nodiscard]] bool shares_a_figure() const {
        return std::ranges::any_of(below_.numbers,
                                   [this](int figure) { return figure != 0 && another_has(figure); });
    }

    /// Whether the figures are of about the size that some other name has below it.
    [[nodiscard]] bool has_size_of_others() const {
        const double mean = std::abs(below_.mean());
        return std::ranges::any_of(others_, [mean](const NamedColumn& other) {
            const double others_mean = std::abs(other.below->mean());
            return 3 * mean >= others_mean && mean <= 3 * others_mean;
        });
    }

    /// Whether the column has only small counts, where every other name has far larger figures.
    [[nodiscard]] bool is_far_smaller() const {
        const std::vector<int>& own = below_.numbers;
        const auto is_one_digit = [](int figure) { return figure > 0 && figure < 10; };
        if (sample_.lines > 1 || own.size() < 3 || !below_.are_all_within(0, limits::max_cards) ||
            own.size() < sample_.entry_lines.size() || (std::ranges::is_sorted(own) && !name_.heading()) ||
            2 * std::ranges::count_if(own, is_one_digit) <= count_of(own))
            return false;
        return std::ranges::all_of(others_, [&](const NamedColumn& other) {
            const std::vector<int>& figures = other.below->numbers;
            return is_plain_heading(*other.name) || figures.empty() ||
                   std::ranges::max(figures) >= 3 * std::ranges::max(own);
        });
    }

    const Cell& name_;
    const Contents& below_;
    int place_;
    std::span<const NamedColumn> all_;
    const TableSample& sample_;
    std::vector<NamedColumn> others_;
    ColumnArithmetic arithmetic_;
};

}  // namespace

Whose whose_column(const NamedColumn& column, std::span<const NamedColumn> all, const TableSample& sample) {
    return ColumnJudge(column, all, sample).verdict();
}

bool may_be_a_players_column(const Cell& word, const Contents& below) {
    if (!word.is_word() || may_head_any_number(word.text) || below.numbers.empty() ||
        below.are_flawless_labels() || (word.heading() && below.are_all_within(1, 1)) ||
        (below.count_on() && below.numbers.size() > 3))
        return false;
    const std::optional<Column> role = word.heading() ? std::optional(word.heading()->column) : std::nullopt;
    if (role == Column::cards || role == Column::round) return may_be_a_name_too(word);
    return role == Column::game ? !below.are_shuffled_numbers() : !is_plain_heading(word);
}

bool may_be_a_name_too(const Cell& word_for_rounds) {
    return is_among("ronda ronde mano tour donne", word_for_rounds.text);
}

bool is_plain_heading(const Cell& word) {
    return word.says_sum() || word.says_aside() ||
           (word.heading() && (word.heading()->rank < 2 || is_score(word.heading()->column)));
}

}  // namespace ohhell
