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
    const auto won = std::ranges::adjacent_find(frame.slots, [&](const Slot& one, const Slot& next) {
        return may_be_points(one) && may_be_points(next) && take_turns(one, next, grid, layout);
    });
    if (won == frame.slots.end()) return std::nullopt;
    const Slot& lost = *std::next(won);
    return WonAndLost{&*won, &lost, &heading_of(lost)};
}

}  // namespace ohhell
