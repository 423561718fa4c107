#include "db/formats/recognition/column_arithmetic.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>

#include "db/formats/recognition/evidence.hpp"
#include "db/formats/recognition/sums_so_far.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// `others` has at least two figures.
void add_entry_to(WorkedOut& found, int figure, std::vector<std::int64_t> others) {
    std::ranges::sort(others, std::greater{});
    const std::int64_t highest = others.front();
    const std::int64_t lowest = others.back();
    if (figure == 0 && lowest == 0 && highest == 0) return;
    const auto misses = std::ranges::count_if(others, [](std::int64_t each) { return each < least_pay; });
    const auto count_if_it_is = [figure](std::int64_t value, int& count) {
        count += figure == value ? 1 : 0;
    };
    ++found.entries;
    const std::int64_t sum = std::accumulate(others.begin(), others.end(), std::int64_t{0});
    count_if_it_is(sum, found.sum);
    found.average += std::abs(figure * std::ssize(others) - sum) < std::ssize(others) ? 1 : 0;
    count_if_it_is(highest, found.highest);
    count_if_it_is(lowest, found.lowest);
    count_if_it_is(highest - lowest, found.spread);
    count_if_it_is(highest - others[1], found.lead);
    count_if_it_is(std::ssize(others), found.count);
    count_if_it_is(misses, found.misses);
    count_if_it_is(std::ssize(others) - misses, found.made);
}

std::int64_t sum_of(const std::vector<int>& figures) {
    return std::accumulate(figures.begin(), figures.end(), std::int64_t{0});
}

}  // namespace

bool ColumnArithmetic::adds_up_another() const {
    constexpr int past_chance = 4;
    int sums = sums_so_far_at(place_);
    if (sums == 0) return false;
    if (has_anothers_name()) return true;
    for (const NamedColumn& other : others_) {
        if (sums < past_chance) sums += sums_so_far_at(other.place);
    }
    return sums >= past_chance;
}

bool ColumnArithmetic::has_anothers_name() const {
    return std::ranges::any_of(
        others_, [this](const NamedColumn& other) { return has_name_in_it(name_.key, other.name->key); });
}

int ColumnArithmetic::sums_so_far_at(int place) const {
    int most = 0;
    for (const NamedColumn& source : all_)
        most = std::max(most, count_sums_so_far(sample_.grid, sample_.entry_lines, place, source.place));
    return most;
}

bool ColumnArithmetic::may_be_a_team() const {
    constexpr std::size_t fewest_entries = 4;
    if (sample_.lines > 1 || below_.numbers.size() < fewest_entries || others_.size() < 4) return false;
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

std::size_t ColumnArithmetic::count_sums_of(const std::vector<int>& places, unsigned team) const {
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

WorkedOut ColumnArithmetic::worked_out() const {
    WorkedOut found;
    std::int64_t figure_before = 0;
    std::int64_t sum_before = 0;
    for (const int index : sample_.entry_lines) {
        const SheetLine& line = sample_.grid.line(index);
        const auto figure = line.at(place_).number;
        std::vector<std::int64_t> figures;
        for (const NamedColumn& other : others_) {
            if (const auto number = line.at(other.place).number) figures.push_back(*number);
        }
        if (!figure || figures.size() < 2) continue;
        const std::int64_t sum = std::accumulate(figures.begin(), figures.end(), std::int64_t{0});
        const bool is_sum_in_other_form = *figure == sum - sum_before || *figure == figure_before + sum;
        found.sum_in_other_form += is_sum_in_other_form ? 1 : 0;
        figure_before = *figure;
        sum_before = sum;
        add_entry_to(found, *figure, std::move(figures));
    }
    return found;
}

std::vector<int> ColumnArithmetic::figures_above(const SheetLine& line, int place) const {
    std::vector<int> figures;
    for (const int index : sample_.entry_lines) {
        if (const auto figure = sample_.grid.at({index, place}).number; figure && index < line.index)
            figures.push_back(*figure);
    }
    return figures;
}

bool ColumnArithmetic::has_sum_on(const SheetLine& line, int place) const {
    const std::vector<int> figures = figures_above(line, place);
    const auto written = line.at(place).number;
    return written == sum_of(figures) || (!figures.empty() && written == figures.back());
}

std::vector<const SheetLine*> ColumnArithmetic::labelled_lines() const {
    constexpr std::size_t most_lines_of_sums = 3;
    std::vector<const SheetLine*> lines;
    if (sample_.lines > 1) return lines;
    for (const SheetLine& line : sample_.grid.from(sample_.first_line) |
                                     std::views::take(sample_.entry_lines.size() + most_lines_of_sums)) {
        const std::span<const PlacedCell> cells = line.within(sample_.within);
        if (!cells.empty() && cells.front().cell->is_word()) lines.push_back(&line);
    }
    return lines;
}

bool ColumnArithmetic::ends_as_running_totals_do() const {
    return std::ranges::any_of(labelled_lines(), [this](const SheetLine* line) {
        const auto repeats_the_last = [&](int place) {
            const std::vector<int> figures = figures_above(*line, place);
            return !figures.empty() && line->at(place).number == figures.back();
        };
        return line->within(sample_.within).front().cell->says_sum() && repeats_the_last(place_) &&
               std::ranges::any_of(others_, repeats_the_last, &NamedColumn::place);
    });
}

InSums ColumnArithmetic::in_sums() const {
    InSums found = InSums::no_such_line;
    for (const SheetLine* labelled : labelled_lines()) {
        const SheetLine& line = *labelled;
        const std::span<const PlacedCell> cells = line.within(sample_.within);
        const bool has_ranks = is_rank_word(cells.front().cell->text);
        const bool says_sum = cells.front().cell->says_sum();
        // Under a label that says so, a sum may have a slip, or stand above the rounds.
        const auto is_on_it = [&](const NamedColumn& other) {
            return has_ranks || says_sum ? line.at(other.place).number.has_value()
                                         : has_sum_on(line, other.place);
        };
        if (std::ranges::count_if(others_, is_on_it) < 2) continue;
        if (line.at(place_).number) return InSums::included;
        found = InSums::left_out;
    }
    return found;
}

}  // namespace ohhell
