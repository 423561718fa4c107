#include "db/formats/layouts/round_lines.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "db/formats/layouts/entry_games.hpp"
#include "db/formats/layouts/repeated_headings.hpp"
#include "db/formats/layouts/title_date.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// A hand size or a round's number may be written on every line of its entry.
bool is_read(const TableLayout& section, Spot spot) {
    return std::ranges::any_of(section.cells, [spot](const auto& each) {
        const auto& [role, spots] = each;
        if (role == Column::player) return false;
        return is_per_player(role) ? std::ranges::count(spots, spot) > 0 : spots.front().place == spot.place;
    });
}

/// Turns the entries below one row of names into hands.
class HandWriter {
public:
    HandWriter(const TableEntries& entries, CellPool& pool, TableReading& reading)
        : entries_(entries), layout_(entries.layout), pool_(pool), reading_(reading) {
        for (const Spot spot : layout_.spots(Column::player)) {
            const Cell& cell = entries.grid.at(spot);
            if (cell.is_error())
                reading.report.problem(
                    {0, sheet_note::ErrorCell{address_of(spot, layout_.rounds), cell.text}});
        }
        for (const std::string& name : names_in(entries.grid, layout_)) {
            seats_.push_back(&pool(std::to_string(names_.size())));
            names_.push_back(&pool(name));
        }
    }

    void write(const EntryGame& game, SheetTable& table, int part, int rounds_before) {
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            if (table.totals_only && has_only_bids(game, seat))
                reading_.report.problem(
                    {game.rounds.front()->line->number, sheet_note::EmptyCell{layout_.score_role().value()}});
        }
        int number = rounds_before;
        for (const TableEntry* entry : game.rounds) {
            if (entry->date && number == 0) table.title_dates[part] = *entry->date;
            if (entry->mark == LineMark::adjustment && entry != game.rounds.front()) {
                add_as_adjustments(*entry, table, part);
                continue;
            }
            std::vector<SheetRow> hands = hands_of(*entry, ++number, part);
            drop_those_who_sat_out(hands, game, table);
            // One hand is enough to report a round past the limit.
            if (!table.totals_only && hands.front()[Column::round].number > limits::max_rounds)
                hands.resize(1);
            std::ranges::move(hands, std::back_inserter(table.rows));
        }
        for (std::size_t seat = 0; seat < names_.size() && game.totals != nullptr; ++seat) {
            const auto total = entries_.lone_figure(*game.totals, seat);
            if (!total || (*total == 0 && !has_played(game, seat))) continue;
            SheetRow& row =
                table.rows.emplace_back(row_for(seat, {.line = game.totals->line->number, .part = part}));
            row.set(Column::status, pool_(sum_status));
            row.set(Column::total, pool_(std::to_string(*total)));
        }
    }

private:
    /// The player's latest hand so far. Null if they have none in this game.
    [[nodiscard]] SheetRow* last_hand(SheetTable& table, std::size_t seat, int part) const {
        const auto hand = std::ranges::find_if(
            table.rows.rbegin(), table.rows.rend(),
            [&](const SheetRow& row) { return row.part != part || &row[Column::player] == names_[seat]; });
        return hand != table.rows.rend() && hand->part == part ? &*hand : nullptr;
    }

    /// A penalty or a bonus counts in the round above it.
    void add_as_adjustments(const TableEntry& entry, SheetTable& table, int part) {
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            const auto figure = entries_.lone_figure(entry, seat);
            SheetRow* hand = last_hand(table, seat, part);
            if (!figure) continue;
            if (hand == nullptr)
                return reading_.report.problem({entry.line->number, sheet_note::UnclearLine{}});
            for (const Column role : {Column::adjustment, Column::points, Column::total, Column::score}) {
                if (role == Column::adjustment || (*hand)[role].number)
                    hand->set(role, pool_(std::to_string(std::int64_t{(*hand)[role].number.value_or(0)} +
                                                         *figure)));
            }
        }
    }

    [[nodiscard]] bool has_played(const EntryGame& game, std::size_t seat) const {
        const Column role = layout_.has_tricks() ? Column::bid : layout_.score_role().value();
        return std::ranges::any_of(
            game.rounds, [&](const TableEntry* entry) { return !entries_.own(*entry, seat, role).blank; });
    }

    /// Somebody who has bids did play, even if no score was written for them.
    [[nodiscard]] bool has_only_bids(const EntryGame& game, std::size_t seat) const {
        const auto has_bid = [&](const TableEntry* entry) {
            return entries_.own(*entry, seat, Column::bid).number.has_value();
        };
        return std::ranges::count_if(game.rounds, has_bid) > 1 && !has_played(game, seat);
    }

    [[nodiscard]] SheetRow row_for(std::size_t seat, SheetRow row) const {
        row.set(Column::player, *names_[seat]);
        row.set(Column::seat, *seats_[seat]);
        return row;
    }

    /// The figures other than 0 that have no role. One may be a penalty that explains a hand's points.
    [[nodiscard]] std::vector<OtherCell> unread_figures(const TableEntry& entry) {
        std::vector<OtherCell> others;
        for (const auto& [cell, place] : entry.line->within(layout_.within)) {
            // Their headings are no words, so that no call of the rules is taken to be made by everybody.
            if (cell->number.value_or(0) != 0 && !is_read(layout_, {layout_.first_line, place}))
                others.push_back({&pool_('#' + std::to_string(place)), cell});
        }
        return others;
    }

    std::vector<SheetRow> hands_of(const TableEntry& entry, int number, int part) {
        SheetRow shared{.line = entry.line->number, .part = part};
        for (const auto& [role, spots] : layout_.cells) {
            if (!is_per_player(role) && role != Column::player && role != Column::game)
                shared.set(role, pool_.read_as(entries_.shared(entry, role), role));
        }
        // Some call each round a game.
        if (const auto count = shared[Column::round].count())
            shared.set(Column::round, pool_(std::to_string(*count)));
        // A line that the user keeps among the rounds may have a word in place of a number. It then goes
        // after them.
        if (entry.mark && !layout_.has_tricks() && layout_.has(Column::round) &&
            !shared[Column::round].number)
            shared.set(Column::round, pool_(std::to_string(limits::max_rounds + number)));
        if (layout_.each == EntryKind::round && !layout_.has(Column::round))
            shared.set(Column::round, pool_(std::to_string(number)));

        shared.others = unread_figures(entry);

        std::vector<SheetRow> hands;
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            SheetRow& hand = hands.emplace_back(row_for(seat, shared));
            for (const auto& [role, spots] : layout_.cells) {
                if (!is_per_player(role)) continue;
                // A dash is kept, since it may stand for 0.
                const Cell& whole = entries_.whole_cell(entry, seat, role);
                const Cell& cell = whole.blank ? whole : entries_.own(entry, seat, role);
                if (layout_.part_of(role) && cell.is_date()) {
                    reading_.report.problem({shared.line, sheet_note::PairAsDate{cell.text}});
                } else {
                    hand.set(role, cell);
                }
            }
        }
        return hands;
    }

    /// Whether the hand has points, or a running total that has changed.
    [[nodiscard]] bool has_scored(const SheetRow& hand, const SheetRow* before) const {
        const Column role =
            layout_.has(Column::points) ? Column::points : layout_.score_role().value_or(Column::points);
        const int figure = hand[role].number.value_or(0);
        return figure != 0 &&
               (role == Column::points || before == nullptr || (*before)[role].number != figure);
    }

    /// A player sat out if they have no bid, tricks or points, and the rest of the round is complete.
    void drop_those_who_sat_out(std::vector<SheetRow>& hands, const EntryGame& game,
                                SheetTable& table) const {
        const bool totals_only = table.totals_only;
        const auto is_absent = [&](const SheetRow& hand) {
            if (totals_only) return !hand.has_points();
            if (hand.has_play()) return false;
            if (!hand.has_points()) return true;
            const auto seat = static_cast<std::size_t>(hand[Column::seat].number.value());
            // A form's formulas may give points to a seat that nobody took.
            return !has_scored(hand, last_hand(table, seat, hand.part)) || !has_played(game, seat);
        };
        int tricks = 0;
        bool played_out = !std::ranges::all_of(hands, is_absent);
        for (const SheetRow& hand : hands) {
            tricks += std::clamp(hand[Column::tricks].number.value_or(0), 0, limits::max_cards);
            played_out = played_out && (is_absent(hand) || !hand[Column::tricks].blank || hand.is_scored());
        }
        if (totals_only || (played_out && hands.front()[Column::cards].number.value_or(tricks) == tricks))
            std::erase_if(hands, is_absent);
    }

    const TableEntries& entries_;
    const TableLayout& layout_;
    CellPool& pool_;
    TableReading& reading_;
    std::vector<const Cell*> names_;
    std::vector<const Cell*> seats_;
};

/// The places at which the layout has figures or labels.
std::set<int> places_read(const TableLayout& layout) {
    std::set<int> places;
    for (const auto& [role, spots] : layout.cells) {
        for (const Spot spot : role == Column::player ? std::vector<Spot>() : spots)
            places.insert(spot.place);
    }
    return places;
}

/// Whether the headings, apart from the names, are the same in both tables, and no others have been added.
bool has_same_headings(const SheetGrid& grid, const TableLayout& first, const TableLayout& again) {
    const int moved_by = again.first_line - first.first_line;
    const std::set<int> read_before = places_read(first);
    const std::set<int> read_again = places_read(again);
    for (int line = again.names_line(); line < again.first_line; ++line) {
        for (const auto& [cell, place] : grid.line(line).within(again.within)) {
            const bool is_name = std::ranges::count(again.spots(Column::player), Spot{line, place}) > 0;
            const bool is_of_new_player = read_again.contains(place) && !read_before.contains(place);
            const Cell& before = grid.at({line - moved_by, place});
            const bool is_title = place < *read_again.begin() ||
                                  (!cell->heading() && !before.heading() && place == *read_again.begin());
            if (is_name ? cell->heading() && cell->key != before.key
                        : !is_of_new_player && !is_title && cell->key != before.key)
                return false;
        }
    }
    return true;
}

/// The same table again, if its headings come after no more than a few captions.
std::optional<TableLayout> repeat_of(const SheetGrid& grid, const TableLayout& layout, LineRange lines) {
    constexpr int most_captions = 4;
    int captions = 0;
    for (const SheetLine& line : grid.from(lines.first)) {
        const std::span<const PlacedCell> cells = line.within(layout.within);
        if (cells.empty()) continue;
        if (line.index >= lines.end || figures_in(cells) > 1 || captions++ > most_captions) break;
        auto again = fitted_to(grid, layout.moved(line.index - layout.names_line()));
        if (!again || again->first_line <= lines.first || !has_same_headings(grid, layout, *again)) continue;
        // There may be empty lines below the headings.
        const std::span<const SheetLine> below = grid.from(again->first_line);
        if (below.empty() || figures_in(below.front().within(layout.within)) == 0) continue;
        again->start_at(below.front().index);
        return again;
    }
    return std::nullopt;
}

class RoundLines {
public:
    RoundLines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, TableReading& reading)
        : grid_(grid), layout_(layout), pool_(pool), reading_(reading) {}

    void read(LineRange lines) {
        for (std::optional section = layout_; section; section = repeat_of(grid_, layout_, lines)) {
            read_section(*section, lines);
            lines.first = reading_.end;
        }
    }

private:
    void read_section(const TableLayout& section, LineRange lines) {
        const TableEntries entries(grid_, section, lines.end, reading_.report);
        reading_.end = entries.end();
        const int moved_by = section.first_line - layout_.first_line;
        reading_.map.add_line(section.names_line(), section, section.names_line(),
                              section.names_line() - layout_.names_line());
        HandWriter writer(entries, pool_, reading_);
        const std::vector<EntryGame> games = games_among(entries, reading_);
        for (const EntryGame& game : games) {
            const TableEntry& first = *game.rounds.front();
            const bool is_first = &game == &games.front();
            const GameBreak found = is_first ? break_at_headings(entries, game, above_) : GameBreak::begins;
            if (found == GameBreak::unclear)
                reading_.report.problem({first.line->number, sheet_note::UnclearGameBreak{}});
            if (above_ && found != GameBreak::begins) {
                // What stood below the rounds so far was a subtotal.
                auto& rows = reading_.tables.back().rows;
                while (!rows.empty() && rows.back().is_sum()) rows.pop_back();
            } else {
                if (above_ && section.has_rounds()) reading_.map.add_game_start(first.line->index);
                ++part_;
                rounds_ = 0;
                const auto date = is_first ? date_above(grid_, section, lines.first) : std::nullopt;
                above_ = {.date = date, .first_cards = entries.cards(first)};
                if (is_first) reading_.tables.emplace_back().totals_only = !section.has_tricks();
                if (date) reading_.tables.back().title_dates[part_] = *date;
            }
            writer.write(game, reading_.tables.back(), part_, rounds_);
            for (const TableEntry* entry : game.rounds) map_entry(section, *entry, moved_by);
            rounds_ += count_of(game.rounds);
            above_->end_with(entries, game);
        }
    }

    void map_entry(const TableLayout& section, const TableEntry& entry, int moved_by) {
        if (entry.mark == LineMark::adjustment) {
            for (const auto& [cell, place] : entry.line->within(section.within)) {
                if (cell->is_figure())
                    reading_.map.uses[{entry.line->index, place}].roles = {Column::adjustment};
            }
            return;
        }
        for (int below = 0; below < section.lines_per_entry; ++below) {
            const int line = entry.line->index + below;
            reading_.map.add_line(line, section, section.first_line + below, moved_by);
            for (const auto& [cell, place] : grid_.line(line).within(section.within)) {
                if (cell->is_figure() && !is_read(section, {section.first_line + below, place}) &&
                    unread_.insert({below, place}).second)
                    reading_.unread.push_back({{line, place}, heading_of(section, {line, place})});
            }
        }
    }

    [[nodiscard]] std::string heading_of(const TableLayout& section, Spot spot) const {
        for (int line = section.first_line - 1; line >= section.names_line() && section.lines_per_entry == 1;
             --line) {
            if (const Cell& cell = grid_.at({line, spot.place}); !cell.blank) return cell.text;
        }
        return {};
    }

    const SheetGrid& grid_;
    const TableLayout& layout_;
    CellPool& pool_;
    TableReading& reading_;
    /// These describe the latest game.
    int part_ = 0;
    int rounds_ = 0;
    std::optional<GameAbove> above_;
    /// By the line within the entry.
    std::set<Spot> unread_;
};

}  // namespace

void read_round_lines(const SheetGrid& grid, const TableLayout& layout, CellPool& pool, LineRange lines,
                      TableReading& reading) {
    RoundLines(grid, layout, pool, reading).read(lines);
}

}  // namespace ohhell
