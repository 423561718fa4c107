#include "db/formats/recognition/contents.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <ranges>
#include <set>

#include "db/formats/files/typed_date.hpp"
#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/sheets/house_columns.hpp"
#include "model/limits.hpp"
#include "model/rules/rules.hpp"

namespace ohhell {
namespace {

bool is_labelled_as_no_round(std::span<const PlacedCell> cells) {
    const auto word = std::ranges::find_if(cells, [](PlacedCell each) { return each.cell->is_word(); });
    const bool has_own_label = cells.front().cell->number || cells.front().cell->is_date();
    return word != cells.end() && (word->cell->says_sum() || word->cell->says_aside()) &&
           (word == cells.begin() || (!has_own_label && word == cells.begin() + 1));
}

/// Whether several words are followed by a gap, and then by something like "Winner, Ann, 86".
bool ends_with_a_remark(std::span<const PlacedCell> cells) {
    constexpr std::ptrdiff_t fewest_headings = 3;
    const auto is_gap = [](PlacedCell right, PlacedCell left) { return right.place > left.place + 1; };
    const auto remark = std::adjacent_find(cells.rbegin(), cells.rend(), is_gap);
    return remark != cells.rend() && remark->cell->is_word() &&
           figures_in({cells.begin(), remark.base()}) == 0 && cells.rend() - remark > fewest_headings;
}

/// As "R1 chiamata" does, whatever its other words mean.
bool begins_with_a_rounds_number(const Cell* word) {
    const std::size_t digit = word->text.find_first_of("0123456789");
    return digit != std::string::npos &&
           is_among("r rd rnd round runde manche ronde", word->text.substr(0, digit));
}

/// Some write a line of zeros above their running totals.
bool has_only_zeros(std::span<const PlacedCell> cells) {
    const auto is_zero = [](PlacedCell each) { return each.cell->number == 0; };
    return figures_in(cells) > 1 && std::ranges::count_if(cells, is_zero) == figures_in(cells);
}

}  // namespace

void Contents::add(const Cell& cell) {
    if (cell.is_absence() || cell.is_ditto()) return;
    cells.push_back(&cell);
    if (cell.number) numbers.push_back(*cell.number);
    if (cell.is_figure()) {
        pairs += cell.number ? 0 : 1;
    } else if (cell.is_date() || cell.year_named()) {
        ++dates;
    } else if (!cell.is_spoilt_figure()) {
        ++words;
    }
}

bool Contents::may_stand_for_figures() const {
    return !empty() && std::ranges::all_of(cells, [](const Cell* cell) {
        const std::vector<std::string> found = words_in_heading(cell->text);
        return is_among("nan inf infinity", cell->key) ||
               (found.size() == 1 && is_among("about approx around ca circa maybe", found.front()));
    });
}

bool Contents::are_dates() const {
    const auto years = std::ranges::count_if(numbers, is_a_year);
    return !empty() && 4 * (dates + years) >= 3 * std::ssize(cells);
}

bool Contents::are_small() const {
    constexpr int highest_mean = 9;
    // A line of totals with no label may be among them.
    int in_range = 0;
    int sum = 0;
    for (const int number : numbers) {
        if (number < 0 || number > limits::max_cards) continue;
        ++in_range;
        sum += number;
    }
    return are_figures() && 5 * in_range >= 4 * count_of(cells) && sum <= highest_mean * in_range;
}

bool Contents::are_all_within(int least, int most) const {
    return !numbers.empty() && std::ranges::min(numbers) >= least && std::ranges::max(numbers) <= most;
}

std::vector<int> Contents::counts() const {
    std::vector<int> all;
    for (const Cell* cell : cells) {
        if (const auto count = cell->count()) all.push_back(*count);
    }
    return 2 * all.size() > cells.size() ? all : std::vector<int>();
}

bool Contents::count_up() const {
    const std::vector<int> all = counts();
    if (all.empty() || all.front() != 1) return false;
    int odd_steps = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        const std::int64_t step = std::int64_t{all[i]} - all[i - 1];
        // Hand sizes come down by one. Round numbers never do, but for a game of two rounds.
        if (all[i] < 1 || (step == -1 && all[i] > 1)) return false;
        odd_steps += step == 0 || step == 1 || all[i] == 1 ? 0 : 1;
    }
    return 4 * odd_steps <= count_of(all);
}

bool Contents::count_on() const {
    const auto is_not_next = [](int one, int next) { return next - 1 != one; };
    return are_figures() && numbers.size() > 1 && are_all_within(2, limits::max_rounds) &&
           std::ranges::adjacent_find(numbers, is_not_next) == numbers.end();
}

bool Contents::number_the_lines() const {
    if (numbers.size() < 3 || numbers.front() < 0 || numbers.front() > 1) return false;
    return std::ranges::equal(numbers,
                              std::views::iota(numbers.front(), numbers.front() + count_of(numbers)));
}

bool Contents::stay_or_rise_by_one() const {
    const auto is_other_step = [](int one, int next) { return std::int64_t{next} - one > 1 || next < one; };
    return !numbers.empty() && numbers.front() > 0 &&
           std::ranges::adjacent_find(numbers, is_other_step) == numbers.end();
}

bool Contents::are_shuffled_numbers() const {
    std::vector<int> runs;
    std::ranges::unique_copy(numbers, std::back_inserter(runs));
    const std::set<int> different(runs.begin(), runs.end());
    return runs.size() > 1 && different.size() == runs.size() && *different.begin() > 0 &&
           *different.rbegin() - *different.begin() < 2 * count_of(runs);
}

bool Contents::are_plainly_game_numbers() const {
    constexpr int past_a_rounds_points = 100;
    return stay_or_rise_by_one() && (numbers.front() == 1 || numbers.front() >= past_a_rounds_points);
}

bool Contents::count_down() const {
    const std::vector<int> all = counts();
    const auto is_odd_step = [](int one, int next) { return one > 1 ? next != one - 1 : next <= 2; };
    return all.size() > 1 && all.back() == 1 && std::ranges::adjacent_find(all, is_odd_step) == all.end();
}

bool Contents::make_a_staircase() const {
    const std::vector<int> all = counts();
    constexpr std::size_t fewest = 3;
    constexpr int highest_smallest_hand = 4;
    if (all.size() < fewest || std::ranges::min(all) < 1 || std::ranges::max(all) > limits::max_cards)
        return false;
    int steps = 0;
    int breaks = 0;
    int direction = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        const int step = all[i] - all[i - 1];
        if (std::abs(step) == 1) ++steps;
        if (std::abs(step) > 1 || (step != 0 && step == -direction)) ++breaks;
        if (step != 0) direction = std::abs(step) == 1 ? step : 0;
    }
    const bool comes_down_far =
        std::ranges::min(all) <= highest_smallest_hand || (breaks == 0 && steps > highest_smallest_hand - 1);
    return steps >= 2 && 2 * breaks <= steps && comes_down_far;
}

bool Contents::are_flawless_labels() const {
    const std::vector<int> all = counts();
    const auto is_not_next = [](int one, int next) { return next != 1 && next - 1 != one; };
    const bool repeats = std::ranges::adjacent_find(all) != all.end();
    if (all.empty() || !are_all_within(1, limits::max_rounds)) return false;
    if (all.front() == 1 && !repeats && std::ranges::adjacent_find(all, is_not_next) == all.end())
        return true;

    const std::set<int> sizes(all.begin(), all.end());
    if (!sizes.contains(1) || sizes.size() < 3 || (repeats && std::ranges::is_sorted(all))) return false;
    // Hand sizes change by one amount. They turn or stay only at the smallest and the largest, and jump only
    // to start again.
    const int step = *std::next(sizes.begin()) - *sizes.begin();
    int change_before = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        const int change = all[i] - all[i - 1];
        const bool is_at_an_end = all[i - 1] == *sizes.begin() || all[i - 1] == *sizes.rbegin();
        const bool goes_on = std::abs(change) == step && change != -change_before;
        const bool may_turn =
            is_at_an_end && (change == 0 || std::abs(change) == step || all[i] == all.front());
        if (!goes_on && !may_turn) return false;
        change_before = change;
    }
    return true;
}

bool Contents::has_jumps() const {
    const auto jumps = [this](int one, int next) {
        return std::abs(std::int64_t{next} - one) > 1 && next != numbers.front();
    };
    return std::ranges::adjacent_find(numbers, jumps) != numbers.end();
}

std::optional<Column> Contents::labels_count() const {
    const auto is_label = [](const Cell* cell) { return cell->label().has_value(); };
    if (2 * std::ranges::count_if(cells, is_label) <= count_of(cells)) return std::nullopt;
    return (*std::ranges::find_if(cells, is_label))->label().value().counts;
}

double Contents::mean() const {
    return numbers.empty() ? 0 : std::accumulate(numbers.begin(), numbers.end(), 0.0) / count_of(numbers);
}

TableSample::TableSample(const SheetGrid& sheet, PlaceRange places, int first, int lines_per_entry)
    : grid(sheet), within(places), first_line(first), lines(lines_per_entry) {
    int next = first;
    for (const SheetLine& line : grid.from(first)) {
        const std::span<const PlacedCell> cells = line.within(within);
        if (line.index >= first + lines_in_a_sample) break;
        if (line.index < next || cells.empty()) continue;
        const bool has_figures = figures_in(cells) > 0 || (cells.size() > 1 && words_in(cells) < 2);
        if (!has_figures && line.index > first && words_in(cells) > 1) break;
        const bool is_passed_over =
            line.index == first
                ? lines == 1 && (has_only_zeros(cells) || is_labelled_as_no_round(cells))
                : !has_figures || is_labelled_as_no_round(cells) || is_unlike_first_entry(line);
        if (is_passed_over) continue;
        entry_lines.push_back(line.index);
        next = line.index + lines;
    }
}

bool TableSample::is_unlike_first_entry(const SheetLine& line) const {
    if (entry_lines.empty()) return false;
    const std::span<const PlacedCell> first = grid.line(entry_lines.front()).within(within);
    // "Best" may label a round, but not among those that are labelled with numbers or dates.
    const Cell& label = *line.within(within).front().cell;
    const Cell& usual = *first.front().cell;
    if (label.is_word() && may_be_aside_word(label.text) &&
        (usual.count() || usual.is_date() || usual.year_named()))
        return true;
    // A line such as "Ann, 44" or "Bonus, 10" below the rounds.
    if (label.is_word() && usual.count() && figures_in(line.within(within)) == 1 && figures_in(first) > 2)
        return true;
    // One line that is taken for the start of a round would put all the later rounds out of step.
    return lines > 1 && std::ranges::any_of(first, [&](PlacedCell each) {
               return each.cell->heading() && is_per_player(each.cell->heading()->column) &&
                      line.at(each.place).empty();
           });
}

Contents TableSample::contents(Spot in_first_entry) const {
    Contents found;
    for (const int line : entry_lines)
        found.add(grid.at({line + in_first_entry.line - first_line, in_first_entry.place}));
    return found;
}

std::vector<Spot> TableSample::filled_spots() const {
    std::set<Spot> spots;
    for (const int line : entry_lines) {
        for (int below = 0; below < lines; ++below) {
            for (const auto& [cell, place] : grid.line(line + below).within(within)) {
                if (!cell->is_absence()) spots.insert({first_line + below, place});
            }
        }
    }
    return {spots.begin(), spots.end()};
}

bool could_be_headings(std::span<const PlacedCell> cells) {
    const int figures = figures_in(cells);
    if (figures > 0 && figures <= 2 && ends_with_a_remark(cells)) return true;
    return words_in(cells) > 0 &&
           (figures == 0 || (figures == 1 && cells.front().cell->is_figure() && words_in(cells) > 1));
}

bool could_be_names(std::span<const Cell* const> words) {
    const auto is_flag = [](const Cell* word) {
        return says_yes(*word) || says_no(*word) || is_among("made hit miss missed", word->key);
    };
    if (4 * std::ranges::count_if(words, is_flag) >= 3 * std::ssize(words)) return false;
    if (std::ranges::any_of(
            words, [](const Cell* word) { return is_subtotal_word(word->text) || is_loss_word(word->text); }))
        return false;
    if (std::ranges::all_of(words, begins_with_a_rounds_number)) return false;
    const std::vector<std::string> usual_suits = TableRules{}.suits;
    std::set<std::string> suits;
    for (const Cell* word : words) {
        const auto trump = find_trump(usual_suits, suit_in_english(word->text));
        if (!trump) return true;
        suits.insert(trump->name);
    }
    // "C", "D" and "S" may be three people's initials.
    return suits.size() < usual_suits.size() &&
           std::ranges::none_of(words, [](const Cell* word) { return word->text.size() > 2; });
}

bool Contents::are_months() const {
    return std::set(cells.begin(), cells.end()).size() > 2 &&
           std::ranges::adjacent_find(cells) == cells.end() &&
           std::ranges::all_of(cells, [](const Cell* cell) { return cell->is_month() || cell->says_sum(); });
}

bool counts_rounds_along(std::span<const PlacedCell> cells) {
    constexpr std::size_t fewest_rounds = 4;
    const std::optional<Heading> heading =
        cells.size() > fewest_rounds ? cells.front().cell->heading() : std::nullopt;
    // "No." may number the seats.
    if (!heading || (heading->column != Column::round && heading->column != Column::cards) ||
        may_head_any_number(cells.front().cell->text))
        return false;
    Contents counts;
    for (const PlacedCell& each : cells.subspan(1)) counts.add(*each.cell);
    return counts.numbers.size() >= fewest_rounds && (counts.count_up() || counts.make_a_staircase());
}

}  // namespace ohhell
