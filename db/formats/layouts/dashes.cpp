#include "db/formats/layouts/dashes.hpp"

#include <algorithm>

namespace ohhell {
namespace {

/// In a round whose tricks have not been counted, a dash may only hold a place.
bool has_dash_beside_figure(const TableEntries& entries, const TableEntry& round) {
    for (std::size_t seat = 0; seat < entries.layout.players(); ++seat) {
        const Cell& bid = entries.whole_cell(round, seat, Column::bid);
        const Cell& tricks = entries.whole_cell(round, seat, Column::tricks);
        if ((bid.is_dash() && tricks.number) || (tricks.is_dash() && bid.number))
            return entries.count_filled(round, Column::tricks) > 0;
    }
    return false;
}

bool has_a_zero(const TableEntries& entries, const EntryGame& game, Column role) {
    for (const TableEntry* round : game.rounds) {
        for (std::size_t seat = 0; seat < entries.layout.players(); ++seat) {
            if (entries.own(*round, seat, role).number == 0) return true;
        }
    }
    return false;
}

}  // namespace

DashesForZero::DashesForZero(const TableEntries& entries, const EntryGame& game) {
    const auto shows_it = [&](const TableEntry* round) { return has_dash_beside_figure(entries, *round); };
    if (entries.layout.score_role() || std::ranges::none_of(game.rounds, shows_it)) return;
    in_bids_ = !has_a_zero(entries, game, Column::bid);
    in_tricks_ = !has_a_zero(entries, game, Column::tricks);
}

bool DashesForZero::replace_in(std::vector<SheetRow>& hands, const Cell& zero) const {
    const auto has_tricks = [](const SheetRow& hand) { return hand[Column::tricks].number.has_value(); };
    if (!in_tricks_ || std::ranges::none_of(hands, has_tricks)) return false;
    bool has_replaced = false;
    for (SheetRow& hand : hands) {
        const bool bids_zero = in_bids_ && hand[Column::bid].is_dash();
        if (bids_zero) hand.set(Column::bid, zero);
        // With no bid, the player sat out.
        const bool takes_none = hand[Column::bid].number && hand[Column::tricks].is_dash();
        if (takes_none) hand.set(Column::tricks, zero);
        has_replaced = has_replaced || bids_zero || takes_none;
    }
    return has_replaced;
}

}  // namespace ohhell
