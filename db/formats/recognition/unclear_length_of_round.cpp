#include "db/formats/recognition/unclear_length_of_round.hpp"

#include <algorithm>
#include <array>

#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Whether every second, third or fourth of the first lines has only small counts, as lines of bids would.
bool has_lines_of_counts(const SheetGrid& grid, const TableLayout& layout) {
    constexpr int entries_seen = 4;
    if (layout.each != EntryKind::round || layout.lines_per_entry > 1 || layout.has(Column::bid) ||
        layout.has(Column::round) || layout.has(Column::cards))
        return false;
    const auto says_sum = [](PlacedCell each) { return each.cell->says_sum(); };
    const auto are_counts = [&](int first, int step) {
        Contents contents;
        int line = first;
        for (int passed = 0; passed < entries_seen * step; ++passed, ++line) {
            if (std::ranges::any_of(grid.line(line).cells, says_sum)) ++line;
            if (passed % step != 0) continue;
            for (const Spot spot : layout.spots(layout.score_role().value()))
                contents.add(grid.at({line, spot.place}));
        }
        // Points of 0 or else at least 5 are small too.
        return contents.numbers.size() > 2 * layout.players() &&
               contents.are_all_within(0, largest_usual_count) &&
               std::ranges::any_of(contents.numbers, is_below_pay);
    };
    return std::ranges::any_of(std::array{2, 3, 4}, [&](int step) {
        return are_counts(layout.first_line, step) || are_counts(layout.first_line + 1, step);
    });
}

/// Whether lines of small figures are taken for the bids and the tricks or scores in turn, with no label to
/// show it and too little arithmetic.
bool may_have_shorter_rounds(const Trial& trial, const Proposal& proposal) {
    const TableLayout& layout = proposal.layout;
    const Slot* bid = slot_for(trial.roles, Column::bid);
    if (layout.lines_per_entry == 1 || bid == nullptr || !bid->title.empty() || layout.has(Column::round) ||
        layout.has(Column::cards))
        return false;
    const Slot* score = slot_for(trial.roles, layout.score_role().value_or(Column::score));
    constexpr std::size_t rounds_past_chance = 5;
    if (score == nullptr) return bid->contents.cells.size() < rounds_past_chance * layout.players();
    const Contents& scores = score->contents;
    if (!layout.has_tricks() && scores.are_small() && scores.mean() >= 0 &&
        scores.mean() < largest_usual_count / 2.0)
        return true;
    const Judgement& judgement = proposal.judgement;
    return scores.are_all_within(-limits::max_cards, limits::max_cards) &&
           judgement.evidence_for_scores < 2 * count_of(judgement.scores);
}

/// Whether a line is taken for sums after most rounds. It is more likely a part of each.
bool sets_lines_aside_between_rounds(const TableReading& reading, const TableLayout& layout) {
    constexpr std::size_t most_below_a_game = 3;
    const auto sums = static_cast<std::size_t>(
        std::ranges::count_if(reading.report.notes, &SheetNote::is_any_of<sheet_note::SumsSkipped>));
    std::size_t hands = 0;
    for (const SheetTable& table : reading.tables) hands += table.rows.size();
    return layout.lines_per_entry > 1 && sums > most_below_a_game && 3 * sums * layout.players() > 2 * hands;
}

}  // namespace

bool is_length_of_round_unclear(const Proposal& proposal, const Trial& trial) {
    const bool may_have_longer_rounds =
        sets_lines_aside_between_rounds(trial.reading, proposal.layout) ||
        (!proposal.judgement.scores_are_small && has_lines_of_counts(trial.grid, proposal.layout));
    return may_have_longer_rounds || may_have_shorter_rounds(trial, proposal);
}

}  // namespace ohhell
