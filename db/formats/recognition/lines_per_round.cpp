#include "db/formats/recognition/lines_per_round.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "db/formats/layouts/table_reading.hpp"
#include "db/formats/recognition/player_columns.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

/// Equal for cells that play the same part in their entries.
std::string kind_of_cell(const Cell& cell, const Cell& above) {
    if (cell.label() && cell.label()->heads) return std::string(name_of(*cell.label()->heads));
    if (cell.count()) return cell.key == above.key ? "=" : "1";
    if (cell.heading()) return text::skeleton(cell.text);
    return cell.is_word() ? cell.key : "";
}

/// Whether these lines have, in some place, a pattern of labels or gaps that repeats after `period` lines and
/// no sooner.
bool repeats_after(std::span<const SheetLine* const> lines, PlaceRange within, std::size_t period) {
    std::set<int> places;
    for (const SheetLine* line : lines) {
        for (const PlacedCell& each : line->within(within)) places.insert(each.place);
    }
    for (const int place : places) {
        std::vector<std::string> kinds;
        const Cell* above = &no_cell();
        for (const SheetLine* line : lines) {
            const Cell& cell = line->at(place);
            // Only a label's number is repeated on purpose.
            kinds.push_back(kind_of_cell(cell, place == *places.begin() ? *above : no_cell()));
            above = &cell;
        }
        const auto repeats_at_first = [&](std::size_t after) {
            const auto matches = [&](std::size_t start) {
                return start + 2 * after <= kinds.size() &&
                       std::equal(&kinds[start], &kinds[start + after], &kinds[start + after]);
            };
            return matches(0) || matches(1);
        };
        const bool is_mixed =
            kinds.size() > period &&
            std::set(kinds.begin() + 1, kinds.begin() + 1 + static_cast<std::ptrdiff_t>(period)).size() > 1;
        const bool has_shorter = std::ranges::any_of(
            std::views::iota(std::size_t{2}, period),
            [&](std::size_t shorter) { return period % shorter == 0 && repeats_at_first(shorter); });
        if (is_mixed && repeats_at_first(period) && !has_shorter) return true;
    }
    return false;
}

bool is_labelled_as_play(const SheetLine& line, PlaceRange within) {
    return std::ranges::any_of(line.within(within), [](PlacedCell each) {
        const std::optional<Heading> heading = heading_of_figures(*each.cell);
        return heading && !is_score(heading->column);
    });
}

/// Whether the one line has places, and the other's figures are in their order. Those may be the totals,
/// which fall with the place, or the gaps to the leader, which rise.
bool has_ranks_of(const SheetLine& ranks, const SheetLine& figures, PlaceRange within) {
    std::vector<std::pair<int, std::optional<int>>> by_rank;
    for (const auto& [cell, place] : ranks.within(within)) {
        if (cell->number) by_rank.emplace_back(*cell->number, figures.at(place).number);
    }
    std::ranges::sort(by_rank);
    if (by_rank.empty() || by_rank.front().first != 1 || by_rank.back().first > count_of(by_rank))
        return false;
    const auto figure = &std::pair<int, std::optional<int>>::second;
    const auto is_wrong_tie = [](const auto& one, const auto& next) {
        return one.first == next.first && one.second != next.second;
    };
    return std::ranges::adjacent_find(by_rank, is_wrong_tie) == by_rank.end() &&
           (std::ranges::is_sorted(by_rank, std::greater{}, figure) ||
            (by_rank.front().second.value_or(0) == 0 && std::ranges::is_sorted(by_rank, {}, figure)));
}

/// Whether the first two lines may be about the whole game. Either may have the ranks.
bool begins_with_totals_and_ranks(std::span<const SheetLine* const> lines, PlaceRange within) {
    const auto has_other_label = [&](const SheetLine* line) {
        return line->within(within).front().cell->is_word() && !is_labelled_as_play(*line, within);
    };
    return lines.size() > 2 && std::ranges::all_of(lines.first(2), has_other_label) &&
           (has_ranks_of(*lines[0], *lines[1], within) || has_ranks_of(*lines[1], *lines[0], within));
}

/// The first round needs no line of running totals, so the later rounds may be longer. Their further lines
/// are then read as sums.
bool begins_with_rounds_1_and_2(std::span<const SheetLine* const> lines, PlaceRange within) {
    if (lines.size() < 2) return false;
    const auto [first, place] = lines[0]->within(within).front();
    return first->count() == 1 && lines[1]->at(place).count() == 2;
}

/// Whether each line has a label such as "Bid" or "Score", and the first line's does not come again.
bool are_labelled_as_one_round(std::span<const SheetLine* const> lines, PlaceRange within) {
    std::vector<std::string> labels;
    for (const SheetLine* line : lines) {
        const std::span<const PlacedCell> cells = line->within(within);
        const auto label = std::ranges::find_if(
            cells, [](PlacedCell each) { return heading_of_figures(*each.cell).has_value(); });
        if (label == cells.end()) return false;
        labels.push_back(label->cell->key);
    }
    return std::ranges::count(labels, labels.front()) == 1;
}

/// Enough of them for two rounds of the most lines.
std::vector<const SheetLine*> first_lines_of_figures(const SheetGrid& grid, PlaceRange within,
                                                     int first_figures) {
    std::vector<const SheetLine*> first_lines;
    for (const SheetLine& line : grid.from(first_figures)) {
        const std::span<const PlacedCell> cells = line.within(within);
        if (count_of(first_lines) > 2 * TableLayout::most_lines_per_entry + 1) break;
        if (figures_in(cells) > 0 || cells.size() > 2) first_lines.push_back(&line);
    }
    return first_lines;
}

}  // namespace

std::vector<RoundShape> rounds_of_several_lines(const SheetGrid& grid, PlaceRange within, int first_figures,
                                                bool lines_are_labelled) {
    std::vector<RoundShape> shapes;
    // With no labels at all, only the arithmetic can show that a round takes several lines.
    constexpr int most_unlabelled_lines = 4;
    const std::vector<const SheetLine*> first_lines = first_lines_of_figures(grid, within, first_figures);
    if (lines_are_labelled && begins_with_rounds_1_and_2(first_lines, within)) return {};
    const bool has_totals_and_ranks = begins_with_totals_and_ranks(first_lines, within);
    for (int lines = 2; lines <= TableLayout::most_lines_per_entry && lines <= count_of(first_lines);
         ++lines) {
        if (has_totals_and_ranks &&
            repeats_after(std::span(first_lines).subspan(2), within, static_cast<std::size_t>(lines)))
            shapes.push_back({first_lines[2]->index, lines});
        const bool is_one_labelled_round =
            lines <= most_unlabelled_lines &&
            are_labelled_as_one_round(std::span(first_lines).first(static_cast<std::size_t>(lines)), within);
        const bool has_pattern =
            is_one_labelled_round || repeats_after(first_lines, within, static_cast<std::size_t>(lines));
        if (!has_pattern && 2 * lines > count_of(first_lines)) continue;
        if (!has_pattern && (lines_are_labelled || lines > most_unlabelled_lines)) continue;
        shapes.push_back({first_figures, lines});
        // The totals may stand between the names and the first round.
        if (has_pattern && !is_labelled_as_play(*first_lines[0], within) &&
            !first_lines[1]->within(within).front().cell->says_aside())
            shapes.push_back({first_lines[1]->index, lines});
    }
    return shapes;
}

}  // namespace ohhell
