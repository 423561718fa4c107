#include "db/sheets/paper_layout.hpp"

#include <algorithm>

#include "db/sheets/long_layout.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

class PaperReader {
public:
    PaperReader(CellPool& pool, SheetTable& table, SheetRemarks& remarks)
        : pool_(pool), table_(table), remarks_(remarks) {}

    void read(std::span<const GridRow> rows) {
        header_ = paper_header(rows).value();
        table_.totals_only = !header_.has_tricks();
        bool after_gap = false;
        bool in_other_table = false;
        for (std::size_t i = header_.rows; i < rows.size(); ++i) {
            const GridRow& grid = rows[i];
            const auto filled = std::ranges::count_if(
                grid.cells, [this](const std::string& raw) { return !pool_(raw).blank; });
            const bool has_figures = std::ranges::any_of(grid.cells, [this](const std::string& raw) {
                return pool_(raw).number || split_pair(pool_(raw).text);
            });
            if (filled == 0) {
                after_gap = true;
            } else if (const auto again = has_figures ? std::nullopt : paper_header(rows.subspan(i));
                       again && again->has_tricks() == header_.has_tricks()) {
                header_ = *again;
                i += header_.rows - 1;
                after_gap = in_other_table = false;
                if (!has(Column::round)) end_game();
            } else if (!has_figures && (filled == 1 || after_gap)) {
                in_other_table = in_other_table || filled > 1;
                remarks_.note({grid.line, filled > 1 ? Remark(remark::RestSkipped{}) : remark::RowSkipped{}});
            } else if (!in_other_table) {
                after_gap = false;
                take(grid);
            }
        }
    }

private:
    [[nodiscard]] bool has(Column column) const { return header_.shared.contains(column); }
    /// Each row is a whole game's totals.
    [[nodiscard]] bool rows_are_games() const {
        return table_.totals_only && !has(Column::round) && !has(Column::cards);
    }

    const Cell& cell_in(const GridRow& grid, std::size_t place, Column column) {
        return pool_(place < grid.cells.size() ? grid.cells[place] : "", column);
    }

    SheetRow hand_of(const PaperHeader::Seat& seat, SheetRow row, const GridRow& grid) {
        row.set(Column::player, pool_(seat.name));
        row.set(Column::seat, pool_(std::to_string(&seat - header_.seats.data())));
        for (const auto& [column, place] : seat.places) row.set(column, cell_in(grid, place, column));
        if (!seat.pairs) return row;
        const Cell& cell = cell_in(grid, *seat.pairs, Column::bid);
        // Anything else is a bid alone, or is reported as one that is no number.
        const auto pair = split_pair(cell.text).value_or(std::array<std::string, 3>{cell.text});
        row.set(Column::bid, pool_(pair[0]));
        row.set(Column::tricks, pool_(pair[1]));
        row.set(Column::score, pool_(pair[2]));
        return row;
    }

    [[nodiscard]] bool is_sums(const GridRow& grid, const SheetRow& shared,
                               const std::vector<SheetRow>& hands) const {
        if (is_sum_word(*std::ranges::find_if(
                grid.cells, [](const std::string& raw) { return !text::tidy(raw).empty(); })))
            return true;
        const bool unlabelled = (has(Column::round) || has(Column::cards)) && shared[Column::round].blank &&
                                shared[Column::cards].blank;
        const bool no_tricks =
            std::ranges::all_of(hands, [](const SheetRow& hand) { return hand[Column::tricks].blank; });
        return unlabelled && no_tricks;
    }

    void take(const GridRow& grid) {
        SheetRow shared{grid.line};
        for (const auto& [column, place] : header_.shared) shared.set(column, cell_in(grid, place, column));
        shared.set(Column::round, round_cell(shared[Column::round], pool_));
        std::vector<SheetRow> hands;
        for (const PaperHeader::Seat& seat : header_.seats) hands.push_back(hand_of(seat, shared, grid));
        if (is_sums(grid, shared, hands)) {
            keep_sums(hands);
            return remarks_.note({grid.line, remark::RowSkipped{}});
        }

        const auto differs = [&](Column column) {
            return !shared[column].blank && !last_[column].blank && shared[column].key != last_[column].key;
        };
        const bool restarts = has(Column::round) ? shared[Column::round].number == 1 : differs(Column::date);
        if (restarts || differs(Column::game) || rows_are_games()) end_game();
        for (const Column column : {Column::game, Column::date}) {
            if (!shared[column].blank) last_.set(column, shared[column]);
        }
        ++rounds_;
        drop_those_who_sat_out(hands);
        for (SheetRow& hand : hands) {
            hand.part = part_;
            hand.set(Column::game, pool_(""));
            if (!has(Column::round) && !rows_are_games())
                hand.set(Column::round, pool_(std::to_string(rounds_)));
            table_.rows.push_back(hand);
        }
    }

    /// Without tricks to go by, the sums tell whether the figures above were points or running totals.
    void keep_sums(std::vector<SheetRow> hands) {
        if (!table_.totals_only || rows_are_games() || rounds_ == 0) return;
        for (SheetRow& hand : hands) {
            hand.part = part_;
            hand.set(Column::status, pool_("sum"));
            for (const Column column : {Column::game, Column::date, Column::round, Column::rules})
                hand.set(column, pool_(""));
            if (hand.has_points()) table_.rows.push_back(hand);
        }
    }

    /// Empty cells in a round that is otherwise played out.
    void drop_those_who_sat_out(std::vector<SheetRow>& hands) const {
        const auto is_absent = [this](const SheetRow& hand) {
            return table_.totals_only ? !hand.has_points() : !hand.has_play();
        };
        int tricks = 0;
        bool played_out = !std::ranges::all_of(hands, is_absent);
        for (const SheetRow& hand : hands) {
            tricks += std::clamp(hand[Column::tricks].number.value_or(0), 0, limits::max_cards);
            played_out = played_out && (is_absent(hand) || !hand[Column::tricks].blank);
        }
        if (table_.totals_only ||
            (played_out && hands.front()[Column::cards].number.value_or(tricks) == tricks))
            std::erase_if(hands, is_absent);
    }

    void end_game() {
        ++part_;
        rounds_ = 0;
        last_ = {};
    }

    CellPool& pool_;
    SheetTable& table_;
    SheetRemarks& remarks_;
    PaperHeader header_;
    int part_ = 0;
    int rounds_ = 0;
    /// The game and the date, as last written.
    SheetRow last_;
};

}  // namespace

void read_paper_layout(std::span<const GridRow> rows, CellPool& pool, SheetTable& table,
                       SheetRemarks& remarks) {
    PaperReader(pool, table, remarks).read(rows);
}

}  // namespace ohhell
