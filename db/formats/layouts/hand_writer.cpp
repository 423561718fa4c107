#include "db/formats/layouts/hand_writer.hpp"

#include <algorithm>
#include <functional>

#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

class HandWriter {
public:
    HandWriter(const TableEntries& entries, CellPool& pool, SheetReport& report, std::size_t seats_before)
        : entries_(entries), layout_(entries.layout), pool_(pool), report_(report) {
        for (const std::string& name : names_in(entries.grid, layout_)) {
            seats_.push_back(&pool(std::to_string(seats_before + names_.size())));
            names_.push_back(&pool(name));
        }
    }

    void write(const EntryGame& game, SheetTable& table, int part, int rounds_before) {
        last_totals_.assign(names_.size(), rounds_before == 0 ? std::optional(0) : std::nullopt);
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            plays_.push_back(has_played(game, seat));
            if (table.totals_only && has_only_bids(game, seat))
                report_.problem(
                    {game.rounds.front()->line->number, sheet_note::EmptyCell{layout_.score_role().value()}});
        }
        uuid_ = &entries_.shared(*game.rounds.front(), Column::uuid);
        int number = rounds_before;
        last_round_ = rounds_before;
        for (const TableEntry* entry : game.rounds) {
            if (entry->date && number == 0) table.title_dates[part] = *entry->date;
            if (entry->mark == LineMark::adjustment) {
                add_as_adjustments(*entry, table, part);
                continue;
            }
            std::vector<SheetRow> hands = hands_of(*entry, ++number, part);
            drop_those_who_sat_out(hands, table.totals_only);
            for (std::size_t seat = 0; seat < names_.size(); ++seat) {
                if (const auto total = entries_.own(*entry, seat, Column::total).number)
                    last_totals_[seat] = total;
            }
            // One hand is enough to report a round past the limit.
            if (!table.totals_only && hands.front()[Column::round].number > limits::max_rounds)
                hands.resize(1);
            std::ranges::move(hands, std::back_inserter(table.rows));
        }
        add_totals(game, table, part);
    }

private:
    void add_totals(const EntryGame& game, SheetTable& table, int part) {
        for (std::size_t seat = 0; seat < names_.size() && game.totals != nullptr; ++seat) {
            const auto total = entries_.lone_figure(*game.totals, seat);
            if (!total || (!plays_[seat] && (*total == 0 || layout_.has_tricks()))) continue;
            SheetRow& row =
                table.rows.emplace_back(row_for(seat, {.line = game.totals->line->number, .part = part}));
            row.set(Column::status, pool_(sum_status));
            row.set(Column::total, pool_(std::to_string(*total)));
            for (const Column extra : {Column::bonus, Column::adjustment})
                row.set(extra,
                        layout_.lines_per_entry == 1 ? entries_.own(*game.totals, seat, extra) : no_cell());
        }
    }

    /// The player's latest hand so far. Null if they have none in this game.
    [[nodiscard]] SheetRow* last_hand(SheetTable& table, std::size_t seat, int part) const {
        const auto hand = std::ranges::find_if(
            table.rows.rbegin(), table.rows.rend(),
            [&](const SheetRow& row) { return row.part != part || &row[Column::player] == names_[seat]; });
        return hand != table.rows.rend() && hand->part == part ? &*hand : nullptr;
    }

    /// A penalty or a bonus counts in the round above it.
    void add_as_adjustments(const TableEntry& entry, SheetTable& table, int part) {
        // The label may be only a dash, which is no word.
        const auto& [first, place] = entry.line->within(layout_.within).front();
        const Cell& label =
            first->is_dash() && !entries_.is_a_players_place(place) ? *first : entries_.label(*entry.line);
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            const auto figure = entries_.lone_figure(entry, seat);
            SheetRow* hand = last_hand(table, seat, part);
            if (!figure) continue;
            if (hand == nullptr) return report_.problem({entry.line->number, sheet_note::UnclearLine{}});
            const int change = pool_.as_adjustment(pool_(std::to_string(*figure)), label).number.value();
            for (const Column role : {Column::adjustment, Column::points, Column::total, Column::score}) {
                if (role == Column::adjustment ? layout_.has_tricks() : (*hand)[role].number.has_value())
                    hand->set(role,
                              pool_(std::to_string(std::int64_t{(*hand)[role].number.value_or(0)} + change)));
            }
        }
    }

    /// A form's formulas may give a score to a seat that nobody took. Where there are tricks, it may be any
    /// score.
    [[nodiscard]] bool has_played(const EntryGame& game, std::size_t seat) const {
        return std::ranges::any_of(game.rounds, [&](const TableEntry* entry) {
            if (!entries_.own(*entry, seat, Column::bid).blank) return true;
            if (layout_.has_tricks()) return !entries_.own(*entry, seat, Column::tricks).blank;
            const Cell& score = entries_.own(*entry, seat, layout_.score_role().value());
            return !score.blank && (score.number != 0 || entries_.count_filled(*entry, Column::bid) == 0);
        });
    }

    /// Somebody who has bids did play, even if no score was written for them.
    [[nodiscard]] bool has_only_bids(const EntryGame& game, std::size_t seat) const {
        const auto count_filled = [&](Column role) {
            return std::ranges::count_if(game.rounds, [&](const TableEntry* entry) {
                return !entries_.own(*entry, seat, role).blank;
            });
        };
        return count_filled(Column::bid) > 1 && count_filled(layout_.score_role().value()) == 0;
    }

    [[nodiscard]] SheetRow row_for(std::size_t seat, SheetRow row) const {
        row.set(Column::player, *names_[seat]);
        row.set(Column::seat, *seats_[seat]);
        row.set(Column::uuid, *uuid_);
        return row;
    }

    /// The figures that have no role. One may be a penalty that explains a hand's points.
    [[nodiscard]] std::vector<OtherCell> unread_figures(const TableEntry& entry) {
        std::vector<OtherCell> others;
        for (const auto& [cell, place] : entry.line->within(layout_.within)) {
            if (!cell->number || layout_.reads({layout_.first_line, place})) continue;
            // The heading alone might name a call, which everybody would then seem to make.
            const std::string heading =
                text::shortened(entries_.heading_of({entry.line->index, place}), limits::sentence_length);
            others.push_back({&pool_('#' + std::to_string(place) + ' ' + heading), cell});
        }
        return others;
    }

    /// What all the entry's hands have in common. `number` counts the entries of the game.
    SheetRow shared_cells_of(const TableEntry& entry, int number, int part) {
        SheetRow shared{.line = entry.line->number, .part = part};
        for (const auto& [role, spots] : layout_.cells) {
            if (!is_per_player(role) && role != Column::player && role != Column::game)
                shared.set(role, pool_.read_as(entries_.shared(entry, role), role));
        }
        // Some call each round a game.
        if (const auto count = shared[Column::round].count()) {
            // The user may have said that the game goes on, although its rounds are numbered afresh.
            if (entry.mark && count == 1 && !entries_.has_newest_first()) rounds_not_counted_ = number - 1;
            shared.set(Column::round, pool_(std::to_string(rounds_not_counted_ + *count)));
        }
        // With no tricks, a line may have a word in place of a number. It keeps its place among the rounds.
        if (!layout_.has_tricks() && layout_.has(Column::round) && !shared[Column::round].number) {
            const int step = entries_.has_newest_first() ? -1 : 1;
            rounds_not_counted_ += step;
            shared.set(Column::round, pool_(std::to_string(last_round_ + step)));
        }
        last_round_ = shared[Column::round].number.value_or(number);
        if (layout_.each == EntryKind::round && !layout_.has(Column::round))
            shared.set(Column::round, pool_(std::to_string(number)));

        shared.others = unread_figures(entry);
        return shared;
    }

    /// A later line of an entry has its label in place of a heading.
    [[nodiscard]] const Cell& heading_of(Spot spot) const {
        return spot.line == layout_.first_line ? entries_.grid.at({spot.line - 1, spot.place})
                                               : entries_.label(entries_.grid.line(spot.line));
    }

    std::vector<SheetRow> hands_of(const TableEntry& entry, int number, int part) {
        const SheetRow shared = shared_cells_of(entry, number, part);
        std::vector<SheetRow> hands;
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            SheetRow& hand = hands.emplace_back(row_for(seat, shared));
            for (const auto& [role, spots] : layout_.cells) {
                if (!is_per_player(role)) continue;
                // A dash is kept, since it may stand for 0.
                const Cell& whole = entries_.whole_cell(entry, seat, role);
                const Cell& cell = whole.blank ? whole : entries_.own(entry, seat, role);
                if (layout_.part_of(role) && cell.is_date()) {
                    report_.problem({shared.line, sheet_note::PairAsDate{cell.text}});
                } else if (role == Column::adjustment) {
                    hand.set(role, pool_.as_adjustment(cell, heading_of(spots.at(seat))));
                } else {
                    hand.set(role, cell);
                }
            }
        }
        return hands;
    }

    [[nodiscard]] std::size_t seat_of(const SheetRow& hand) const {
        return static_cast<std::size_t>(std::ranges::find(seats_, &hand[Column::seat]) - seats_.begin());
    }
    [[nodiscard]] bool plays(const SheetRow& hand) const { return plays_[seat_of(hand)]; }

    /// Whether a hand with no bid or tricks shows by its score that it was played.
    [[nodiscard]] bool shows_a_gain_or_loss(const SheetRow& hand) const {
        if (!plays(hand)) return false;
        if (layout_.has(Column::points) || layout_.has(Column::score))
            return hand[Column::points].number.value_or(hand[Column::score].number.value_or(0)) != 0;
        const int total = hand[Column::total].number.value_or(0);
        return total != 0 && total != last_totals_[seat_of(hand)].value_or(total);
    }

    /// A player sat out if they have no bid, tricks or points, and the rest of the round is complete.
    void drop_those_who_sat_out(std::vector<SheetRow>& hands, bool totals_only) const {
        const auto is_absent = [&](const SheetRow& hand) {
            // With no points, only the whole game shows what dashes mean.
            if (!layout_.score_role() && hand.has_only_dashes()) return false;
            const bool has_score =
                hand.has_points() || hand[Column::bonus].number || hand[Column::adjustment].number;
            return totals_only ? !has_score || !plays(hand) : !hand.has_play() && !shows_a_gain_or_loss(hand);
        };
        const bool has_tricks =
            std::ranges::any_of(hands, [](const SheetRow& hand) { return hand[Column::tricks].number > 0; });
        int tricks = 0;
        bool played_out = std::ranges::any_of(hands, &SheetRow::has_play) ||
                          std::ranges::count_if(hands, std::not_fn(is_absent)) > 1;
        for (const SheetRow& hand : hands) {
            tricks += std::clamp(hand[Column::tricks].number.value_or(0), 0, limits::max_cards);
            const bool is_counted = !hand[Column::tricks].blank || hand.has_points_or_dash() ||
                                    (has_tricks && hand[Column::tricks].is_dash());
            played_out = played_out && (is_absent(hand) || is_counted);
        }
        if (totals_only || (played_out && hands.front()[Column::cards].number.value_or(tricks) == tricks))
            std::erase_if(hands, is_absent);
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    CellPool& pool_;
    SheetReport& report_;
    std::vector<const Cell*> names_;
    std::vector<const Cell*> seats_;
    /// It may be written on the game's first line only.
    const Cell* uuid_ = &no_cell();
    /// By seat: whether the player takes part in the game, and their last running total if it is known.
    std::vector<bool> plays_;
    std::vector<std::optional<int>> last_totals_;
    std::int64_t last_round_ = 0;
    /// The rounds that have no number, or were played before the sheet's numbers began again.
    std::int64_t rounds_not_counted_ = 0;
};

}  // namespace

void write_hands(const TableEntries& entries, const EntryGame& game, PlaceInTable place, CellPool& pool,
                 SheetReport& report) {
    HandWriter(entries, pool, report, place.seats_before)
        .write(game, place.table, place.part, place.rounds_before);
}

}  // namespace ohhell
