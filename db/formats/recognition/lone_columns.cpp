#include "db/formats/recognition/lone_columns.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

#include "db/formats/recognition/evidence.hpp"
#include "db/formats/recognition/sums_so_far.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// In how many entries a column has each thing that can be worked out from the other columns.
struct WorkedOut {
    int entries = 0;
    int sum = 0;
    int highest = 0;
    int lowest = 0;
    /// From the lowest to the highest.
    int spread = 0;
    /// From the second highest to the highest.
    int lead = 0;
    int count = 0;
    /// How many are low enough for a missed bid, and how many are not.
    int misses = 0;
    int made = 0;
};

bool numbers_a_seat(const Cell& word) {
    const std::vector<std::string> words = words_in_heading(word.text);
    const std::optional<Heading> heading = words.size() == 1 ? read_heading(words.front()) : std::nullopt;
    return heading && heading->column == Column::player;
}

class ColumnJudge {
public:
    ColumnJudge(const NamedColumn& column, std::span<const NamedColumn> all, const TableSample& sample)
        : name_(*column.name), below_(*column.below), place_(column.place), all_(all), sample_(sample) {
        std::ranges::copy_if(all, std::back_inserter(others_), [&](const NamedColumn& other) {
            return other.place != place_ && !other.name->says_sum() && !other.name->says_aside();
        });
    }

    [[nodiscard]] Whose verdict() const {
        if (has_table_of_pairs() || below_.empty()) {
            // Somebody who is named may not have played at all.
            const bool is_absent =
                below_.empty() && !name_.heading() && !name_.says_aside() && !name_.says_sum();
            return below_.pairs > 0 || below_.dates > 0 || is_absent ? Whose::players : Whose::nobodys;
        }
        if (!below_.has_figures()) return verdict_on_words();
        // If "Game" stood over the games' numbers, the column would have that role already.
        if (name_.heading() && name_.heading()->column == Column::game) return Whose::unclear;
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
        if (name_.says_aside()) return belies_rank_word() ? Whose::unclear : Whose::nobodys;
        if (below_.are_all_within(0, 0) && is_spare_seat()) return Whose::nobodys;
        // Hardly anybody goes this long without a point, but a form may have zeros for somebody who stayed
        // away.
        constexpr int many_zeros = 10;
        if (below_.are_all_within(0, 0) && count_of(below_.numbers) >= many_zeros) return Whose::unclear;
        // "Bet" is also a name.
        if (is_headed_count()) return is_plain_heading(name_) ? Whose::nobodys : Whose::unclear;
        if (by_arithmetic == Whose::nobodys)
            return is_before_a_player() && is_between_others() ? Whose::unclear : Whose::nobodys;
        if (has_heading_among_words()) return is_smaller_than_others() ? Whose::nobodys : Whose::unclear;
        if (is_plain_heading(name_) || !below_.are_figures() || is_far_smaller() || may_count_rounds() ||
            may_be_even_sizes() || never_changes() || may_be_a_team() || is_left_out_of_sums() ||
            has_counts_of_its_own() || adds_up_another() || by_arithmetic == Whose::unclear)
            return Whose::unclear;
        if (!may_be_aside_word(name_.text)) return Whose::players;
        // "Day" is also a name.
        return name_.heading() || is_between_others() || has_size_of_others() || shares_a_figure()
                   ? Whose::unclear
                   : Whose::nobodys;
    }

    [[nodiscard]] bool is_between_others() const {
        return place_ != all_.front().place && place_ != all_.back().place;
    }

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
        const WorkedOut found = worked_out();
        const bool may_be_ranks =
            below_.are_all_within(1, limits::max_players) || below_.are_all_within(0, count_of(all_));
        return !may_be_ranks && (!is_winner_word(name_.text) || 2 * found.highest <= found.entries);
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
                          (heading && heading->rank == 0 && heading->column != Column::player);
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
        return !is_between_others() && steps > 2 && 4 * steps >= 3 * (count_of(own) - 1) &&
               below_.are_all_within(0, limits::max_cards) && !below_.has_jumps() &&
               std::ranges::max(own) - std::ranges::min(own) > 2;
    }

    /// Whether it is the first column, and has hand sizes that go in twos or threes.
    [[nodiscard]] bool may_be_even_sizes() const {
        const std::vector<int>& own = below_.numbers;
        if (place_ != all_.front().place || own.size() < 4 || !below_.are_all_within(1, limits::max_cards))
            return false;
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
        // In the first column, these could be the hand size.
        const bool is_usual_for_zero = own.front() == 5 || own.front() == 10 || own.front() == 20;
        if (is_usual_for_zero && place_ != all_.front().place) return false;
        return own.front() > 3 && !changes(below_) && !another_has(own.front()) &&
               std::ranges::any_of(others_, [&](const NamedColumn& other) { return changes(*other.below); });
    }

    /// Whether it has the sums so far of another column. A few such sums may come by chance, unless further
    /// columns have them too, or the heading is like "Ann so far".
    [[nodiscard]] bool adds_up_another() const {
        constexpr int past_chance = 4;
        int sums = sums_so_far_at(place_);
        if (sums == 0) return false;
        if (has_anothers_name()) return true;
        for (const NamedColumn& other : others_) {
            if (sums < past_chance) sums += sums_so_far_at(other.place);
        }
        return sums >= past_chance;
    }

    [[nodiscard]] bool has_anothers_name() const {
        return std::ranges::any_of(
            others_, [this](const NamedColumn& other) { return has_name_in_it(name_.key, other.name->key); });
    }

    [[nodiscard]] int sums_so_far_at(int place) const {
        int most = 0;
        for (const NamedColumn& source : all_)
            most = std::max(most, count_sums_so_far(sample_.grid, sample_.entry_lines, place, source.place));
        return most;
    }

    /// Whether in every entry the figure is the sum of the same two or three other columns.
    [[nodiscard]] bool may_be_a_team() const {
        constexpr std::size_t fewest_entries = 4;
        if (sample_.lines > 1 || others_.size() < 4) return false;
        // A member's figures are lower than the team's.
        std::vector<int> places;
        for (const NamedColumn& other : others_) {
            const std::vector<int>& figures = other.below->numbers;
            if (!figures.empty() && std::ranges::max(figures) < std::ranges::max(below_.numbers) &&
                count_of(places) < limits::max_players)
                places.push_back(other.place);
        }
        for (unsigned team = 0; team < 1U << places.size(); ++team) {
            if ((std::popcount(team) == 2 || std::popcount(team) == 3) &&
                count_sums_of(places, team) >= fewest_entries)
                return true;
        }
        return false;
    }

    /// In how many entries the team's figures add up to this column's, or 0 if they ever do not. `team` has a
    /// bit for each of the places that count.
    [[nodiscard]] std::size_t count_sums_of(const std::vector<int>& places, unsigned team) const {
        std::size_t entries = 0;
        for (const int index : sample_.entry_lines) {
            const SheetLine& line = sample_.grid.line(index);
            std::int64_t sum = 0;
            for (std::size_t i = 0; i < places.size(); ++i)
                sum += (team >> i & 1U) != 0 ? line.at(places[i]).number.value_or(0) : 0;
            if (line.at(place_).number.value_or(0) != sum) return 0;
            // A line of sums adds up whenever the rounds do.
            if (std::ranges::none_of(line.cells, [](PlacedCell each) { return each.cell->says_sum(); }))
                ++entries;
        }
        return entries;
    }

    [[nodiscard]] WorkedOut worked_out() const {
        WorkedOut found;
        for (const int index : sample_.entry_lines) {
            const SheetLine& line = sample_.grid.line(index);
            const auto figure = line.at(place_).number;
            std::vector<std::int64_t> figures;
            for (const NamedColumn& other : others_) {
                if (const auto number = line.at(other.place).number) figures.push_back(*number);
            }
            if (!figure || figures.size() < 2) continue;
            const auto [lowest, highest] = std::ranges::minmax(figures);
            if (figure == 0 && lowest == 0 && highest == 0) continue;
            ++found.entries;
            found.sum += figure == std::accumulate(figures.begin(), figures.end(), std::int64_t{0}) ? 1 : 0;
            found.highest += figure == highest ? 1 : 0;
            found.lowest += figure == lowest ? 1 : 0;
            found.spread += figure == highest - lowest ? 1 : 0;
            std::ranges::sort(figures, std::greater{});
            found.lead += figure == highest - figures[1] ? 1 : 0;
            const auto misses =
                std::ranges::count_if(figures, [](std::int64_t each) { return each < least_pay; });
            found.misses += figure == misses ? 1 : 0;
            found.made += figure == std::ssize(figures) - misses ? 1 : 0;
            found.count += figure == count_of(figures) ? 1 : 0;
        }
        return found;
    }

    [[nodiscard]] Whose verdict_of_arithmetic() const {
        if (sample_.lines > 1) return Whose::players;
        const auto [entries, sum, highest, lowest, spread, lead, count, misses, made] = worked_out();
        // People add up wrongly now and then. But in a few rounds, a player's points may be the others' sum
        // by chance.
        constexpr int entries_for_a_slip = 8;
        const bool adds_up = entries > 0 && entries - sum <= entries / entries_for_a_slip;
        if (name_.says_sum()) return adds_up ? Whose::nobodys : Whose::players;
        if (is_plain_heading(name_) || (may_be_aside_word(name_.text) &&
                                        std::max({highest, lowest, spread}) == entries && entries > 1)) {
            const bool is_mostly_right = 4 * std::max({sum, highest, lowest, spread, count}) >= 3 * entries;
            return entries > 0 && is_mostly_right ? Whose::nobodys : Whose::players;
        }
        const bool is_last_of_many = all_.size() > 3 && place_ == all_.back().place;
        if (entries < 3) return is_last_of_many && follows_in_two_entries() ? Whose::unclear : Whose::players;
        // A player may score the same in every round, or tie with the leader all game.
        if (count == entries && !is_between_others()) return Whose::unclear;
        if (sum == entries || (spread == entries && is_last_of_many))
            return may_follow_by_chance(entries) ? Whose::unclear : Whose::nobodys;
        if (highest == entries && is_last_of_many) return Whose::unclear;
        const bool always_follows = std::max({highest, lowest, spread, lead, misses, made}) == entries;
        return always_follows && has_several_figures() && !has_others_that_may_be_aside() ? Whose::unclear
                                                                                          : Whose::players;
    }

    /// A player who often misses may have the lowest points all game, but with hardly any figure other than
    /// 0.
    [[nodiscard]] bool has_several_figures() const {
        return std::set(below_.numbers.begin(), below_.numbers.end()).size() > 2;
    }

    /// A column headed "Best" repeats the leader, who then seems to repeat it.
    [[nodiscard]] bool has_others_that_may_be_aside() const {
        return std::ranges::any_of(
            others_, [](const NamedColumn& other) { return may_be_aside_word(other.name->text); });
    }

    /// Whether a line of sums or ranks has figures under other names, and none here.
    [[nodiscard]] bool is_left_out_of_sums() const {
        constexpr std::size_t most_lines_of_sums = 3;
        const Cell& usual =
            *sample_.grid.line(sample_.entry_lines.front()).within(sample_.within).front().cell;
        const auto lacks_own_sum = [&](const SheetLine& line) {
            const std::span<const PlacedCell> cells = line.within(sample_.within);
            if (cells.empty() || !line.at(place_).empty() || !cells.front().cell->is_word()) return false;
            const auto has_sum = [&](const NamedColumn& other) {
                return line.at(other.place).number.has_value();
            };
            return (cells.front().cell->says_sum() || !usual.is_word()) &&
                   std::ranges::count_if(others_, has_sum) > 1;
        };
        return sample_.lines == 1 &&
               std::ranges::any_of(sample_.grid.from(sample_.first_line) |
                                       std::views::take(sample_.entry_lines.size() + most_lines_of_sums),
                                   lacks_own_sum);
    }

    /// Whether it mostly has small counts that nobody else has. Players share their low scores.
    [[nodiscard]] bool has_counts_of_its_own() const {
        const std::vector<int>& own = below_.numbers;
        if (sample_.lines > 1 || others_.size() < 2 ||
            own.size() < std::max<std::size_t>(2, sample_.entry_lines.size()) ||
            !below_.are_all_within(0, limits::max_cards) || may_be_aside_word(name_.text))
            return false;
        if (std::ranges::count(own, own.front()) == std::ssize(own))
            return own.front() > 1 && !has_size_of_others();
        // The running totals of somebody who makes no bid stay low too.
        if (own.size() < 4 || std::ranges::is_sorted(own) || std::ranges::none_of(own, is_below_pay))
            return false;
        const auto is_own_count = [this](int figure) {
            return figure > 0 && figure <= largest_usual_count && !another_has(figure);
        };
        return 2 * std::ranges::count_if(own, is_own_count) > count_of(own);
    }

    [[nodiscard]] bool follows_in_two_entries() const {
        const WorkedOut found = worked_out();
        // In two rounds, some player usually has the most or the fewest points in both.
        const bool are_games = !below_.are_all_within(-most_for_a_round, most_for_a_round);
        return found.entries == 2 &&
               (found.sum == 2 || (are_games && std::max({found.highest, found.lowest, found.spread}) == 2));
    }

    /// Points take few values, so one player's may be a sum or a spread of the others' in all of a few
    /// entries.
    [[nodiscard]] bool may_follow_by_chance(int entries) const {
        constexpr int figures_past_chance = 15;
        return place_ != all_.back().place || entries * count_of(others_) < figures_past_chance ||
               std::ranges::all_of(below_.numbers, [this](int figure) { return another_has(figure); });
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
    /// Those that may be other players'.
    std::vector<NamedColumn> others_;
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
    // Ronda and Mano are names, but nobody is called Karten or Hand.
    if (role == Column::cards || role == Column::round)
        return is_among("ronda ronde mano tour donne", word.text);
    return role == Column::game || !is_plain_heading(word);
}

bool is_plain_heading(const Cell& word) {
    return word.says_sum() || word.says_aside() ||
           (word.heading() && (word.heading()->rank < 2 || is_score(word.heading()->column)));
}

}  // namespace ohhell
