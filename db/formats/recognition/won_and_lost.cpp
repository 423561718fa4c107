#include "db/formats/recognition/won_and_lost.hpp"

#include <algorithm>

#include "db/formats/recognition/role_choices.hpp"

namespace ohhell {
namespace {

/// Whether both have figures other than 0 in the first rounds, but never in the same hand.
bool take_turns(const Slot& one, const Slot& other, const SheetGrid& grid, const TableLayout& layout) {
    constexpr int rounds_seen = 12;
    constexpr int past_chance = 6;
    int in_one = 0;
    int in_other = 0;
    for (std::size_t seat = 0; seat < std::min(one.spots.size(), other.spots.size()); ++seat) {
        for (int round = 0; round < rounds_seen; ++round) {
            const auto has_figure = [&](const Slot& slot) {
                const Spot first = slot.spots[seat];
                return grid.at({first.line + round * layout.lines_per_entry, first.place})
                           .number.value_or(0) != 0;
            };
            if (has_figure(one) && has_figure(other)) return false;
            in_one += has_figure(one) ? 1 : 0;
            in_other += has_figure(other) ? 1 : 0;
        }
    }
    return in_one > 0 && in_other > 0 && in_one + in_other >= past_chance;
}

/// How far a bid was off has a figure just where the points have none, but costs nothing.
bool counts_tricks_off(const Cell& heading) {
    return std::ranges::any_of(words_in_heading(heading.text),
                               [](const std::string& word) { return is_among("diff difference off", word); });
}

}  // namespace

TableLayout WonAndLost::in_place_of_figures(TableLayout layout) const {
    std::erase_if(layout.cells, [](const auto& each) { return is_per_player(each.first); });
    layout.cells[Column::points] = won->spots;
    layout.cells[Column::adjustment] = lost->spots;
    return layout;
}

std::optional<WonAndLost> find_won_and_lost(const Frame& frame, const SheetGrid& grid,
                                            const TableLayout& layout) {
    if (layout.each != EntryKind::round || layout.has_tricks() || !layout.score_role()) return std::nullopt;
    // A slot has no title if its heading is only a sign.
    const auto heading_of = [&](const Slot& slot) -> const Cell& {
        return grid.at({layout.first_line - 1, slot.spots.front().place});
    };
    const auto may_be_points = [&](const Slot& slot) {
        return !heading_of(slot).empty() && !slot.part && (!slot.heading || is_headed_as_score(&slot));
    };
    for (std::size_t i = 1; i < frame.slots.size(); ++i) {
        // The slots are not always in the order of their columns.
        const auto [won, lost] = std::ranges::minmax({&frame.slots[i - 1], &frame.slots[i]}, {},
                                                     [](const Slot* slot) { return slot->spots.front(); });
        if (may_be_points(*won) && may_be_points(*lost) && !counts_tricks_off(heading_of(*lost)) &&
            take_turns(*won, *lost, grid, layout))
            return WonAndLost{won, lost, &heading_of(*lost)};
    }
    return std::nullopt;
}

}  // namespace ohhell
