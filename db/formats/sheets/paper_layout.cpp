#include "db/formats/sheets/paper_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>

#include "db/formats/sheets/long_layout.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

class PaperReader {
public:
    PaperReader(CellPool& pool, SheetTable& table, SheetReport& report)
        : pool_(pool), table_(table), report_(report) {}

    void read(std::span<const GridRow> rows) {
        // The header was found from the first rows only. With all the rows, it may turn out not to be one.
        const auto first = paper_header(rows);
        if (!first)
            return report_.problem(
                {rows.front().line, sheet_note::MissingColumns{LongHeader(rows.front()).missing()}});
        header_ = *first;
        for (const std::string& heading : header_.skipped)
            report_.note({rows.front().line, sheet_note::ColumnSkipped{heading}});
        table_.totals_only = !header_.has_tricks();
        bool after_gap = false;
        bool in_other_table = false;
        for (std::size_t i = header_.rows; i < rows.size(); ++i) {
            const GridRow& grid = rows[i];
            const auto filled = std::ranges::count_if(
                grid.cells, [this](const GridCell& cell) { return !pool_(cell.text).blank; });
            const bool has_figures = holds_figures(grid);
            const bool was_after_gap = after_gap;
            after_gap = filled == 0;
            if (filled == 0 || (has_figures && in_other_table)) continue;
            if (has_figures) {
                take(grid, was_after_gap);
            } else if (const auto again = paper_header(rows_to_judge(rows, i)); again && is_like(*again)) {
                header_ = *again;
                i += header_.rows - 1;
                in_other_table = false;
                if (!has(Column::round)) end_game();
            } else if (again || LongHeader(grid).has(Column::player)) {
                in_other_table = true;
                report_.note({grid.line, sheet_note::RestSkipped{}});
            } else if (!in_other_table) {
                take_words(grid, filled == 1 || was_after_gap);
            }
        }
    }

private:
    [[nodiscard]] bool holds_figures(const GridRow& grid) {
        return std::ranges::any_of(grid.cells, [this](const GridCell& each) {
            const Cell& cell = pool_(each.text);
            return cell.number || (!cell.blank && split_pair(cell.text));
        });
    }

    /// The row must have a cell that is not blank.
    [[nodiscard]] const std::string& first_text(const GridRow& grid) {
        return std::ranges::find_if(grid.cells,
                                    [this](const GridCell& cell) { return !pool_(cell.text).blank; })
            ->text;
    }

    /// The rows that tell whether the one at `start` is a header. Every row without figures is asked that, so
    /// they end after a few more such rows. Otherwise the time would grow with the square of the sheet.
    [[nodiscard]] std::span<const GridRow> rows_to_judge(std::span<const GridRow> rows, std::size_t start) {
        constexpr std::size_t most_without_figures = 12;
        while (!without_figures_.empty() && without_figures_.front() < start) without_figures_.pop_front();
        judged_to_ = std::max(judged_to_, start);
        for (; judged_to_ < rows.size() && without_figures_.size() < most_without_figures; ++judged_to_) {
            if (!rows[judged_to_].cells.empty() && !holds_figures(rows[judged_to_]))
                without_figures_.push_back(judged_to_);
        }
        return rows.subspan(start, judged_to_ - start);
    }

    [[nodiscard]] bool has(Column column) const { return header_.shared.contains(column); }
    /// Whether a later header continues this table. Below a table of games, other headings begin a summary.
    [[nodiscard]] bool is_like(const PaperHeader& other) const {
        return other.has_tricks() == header_.has_tricks() &&
               (!rows_are_games() || other.first_heading == header_.first_heading);
    }

    void take_words(const GridRow& grid, bool is_caption) {
        if (!is_caption) return take(grid, false);
        report_.note({grid.line, sheet_note::RowSkipped{}});
        const std::string& first = first_text(grid);
        const auto heading = read_heading(first.substr(0, first.find_first_of("0123456789:")));
        if (!has(Column::round) && heading && heading->column == Column::game) end_game();
    }

    /// Each row is a whole game's totals.
    [[nodiscard]] bool rows_are_games() const {
        return table_.totals_only && !has(Column::round) && !has(Column::cards);
    }

    const Cell& cell_in(const GridRow& grid, std::size_t place, Column column) {
        return pool_(grid.text_at(place), column);
    }

    SheetRow hand_of(const PaperHeader::Seat& seat, SheetRow row, const GridRow& grid) {
        row.set(Column::player, pool_(seat.name));
        row.set(Column::seat, pool_(std::to_string(&seat - header_.seats.data())));
        // An x stands for somebody who was not there.
        for (const auto& [column, place] : seat.places)
            row.set(column,
                    cell_in(grid, place, column).key == "x" ? pool_("") : cell_in(grid, place, column));
        if (!seat.pairs || cell_in(grid, *seat.pairs, Column::bid).key == "x") return row;
        const Cell& cell = cell_in(grid, *seat.pairs, Column::bid);
        if (is_pair_turned_date(cell.text)) {
            report_.problem({grid.line, sheet_note::PairAsDate{cell.text}});
            return row;
        }
        // A cell that is not a pair is taken as a bid. If it is not a number either, that is reported later.
        const auto pair = split_pair(cell.text).value_or(std::array<std::string, 3>{cell.text});
        row.set(Column::bid, pool_(pair[0]));
        row.set(Column::tricks, pool_(pair[1]));
        row.set(Column::score, pool_(pair[2]));
        return row;
    }

    /// The figure in this hand that a row of sums would add up.
    [[nodiscard]] std::int64_t figure_to_sum(const SheetRow& hand) const {
        if (!table_.totals_only) return hand[Column::tricks].number.value_or(0);
        for (const Column column : {Column::points, Column::score, Column::total}) {
            if (hand[column].number) return *hand[column].number;
        }
        return 0;
    }

    [[nodiscard]] bool is_sums(const SheetRow& shared, const std::vector<SheetRow>& hands) {
        const auto labels = rows_are_games() ? std::array{Column::date, Column::game}
                                             : std::array{Column::round, Column::cards};
        const bool unlabelled =
            (has(labels[0]) || has(labels[1])) && shared[labels[0]].blank && shared[labels[1]].blank;
        const bool no_tricks =
            std::ranges::all_of(hands, [](const SheetRow& hand) { return hand[Column::tricks].blank; });
        const bool add_up = rows_summed_ > 1 && std::ranges::all_of(hands, [this](const SheetRow& hand) {
                                return sums_[hand[Column::player].key] == figure_to_sum(hand);
                            });
        return unlabelled && (add_up || (no_tricks && !rows_are_games()));
    }

    /// Without round numbers, an empty row separates two games if the first hand size then comes again.
    [[nodiscard]] bool begins_again(const SheetRow& shared, bool after_gap) const {
        const auto cards = shared[Column::cards].number;
        return after_gap && rounds_ > 1 && cards && cards == first_cards_ &&
               std::abs(std::int64_t{*cards} - last_cards_.value_or(0)) != 1;
    }

    void take(const GridRow& grid, bool after_gap) {
        SheetRow shared{grid.line};
        for (const auto& [column, place] : header_.shared) shared.set(column, cell_in(grid, place, column));
        number_round(shared, pool_);
        std::vector<SheetRow> hands;
        for (const PaperHeader::Seat& seat : header_.seats) hands.push_back(hand_of(seat, shared, grid));
        const Cell& label = pool_(first_text(grid));
        const bool sums =
            is_sum_word(label.text) || is_sum_word(shared[Column::round].text) || is_sums(shared, hands);
        const auto is_named = [&](const SheetRow& hand) { return hand[Column::player].key == label.key; };
        const bool names_player =
            !has(Column::dealer) && std::ranges::any_of(hands, is_named) &&
            (shared[Column::round].key == label.key || shared[Column::cards].key == label.key ||
             shared[Column::date].key == label.key);
        if (sums || is_non_player_heading(label.text) || names_player) {
            if (sums) keep_sums(hands);
            if (sums && !has(Column::round) && label.key != "subtotal") end_game();
            return report_.note({grid.line, sheet_note::RowSkipped{}});
        }
        add_round(shared, std::move(hands), after_gap);
    }

    void add_round(const SheetRow& shared, std::vector<SheetRow> hands, bool after_gap) {
        const auto differs = [&](Column column) {
            return !shared[column].blank && !last_[column].blank && shared[column].key != last_[column].key;
        };
        const bool restarts = has(Column::round) ? shared[Column::round].number == 1
                                                 : differs(Column::date) || begins_again(shared, after_gap);
        if (restarts || differs(Column::game) || rows_are_games()) end_game();
        for (const Column column : {Column::game, Column::date}) {
            if (!shared[column].blank) last_.set(column, shared[column]);
        }
        if (rounds_++ == 0) first_cards_ = shared[Column::cards].number;
        last_cards_ = shared[Column::cards].number;
        ++rows_summed_;
        for (const SheetRow& hand : hands) sums_[hand[Column::player].key] += figure_to_sum(hand);
        drop_those_who_sat_out(hands);
        // One hand is enough to report a round past the limit.
        if (!table_.totals_only && shared[Column::round].number.value_or(rounds_) > limits::max_rounds)
            hands.resize(1);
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

    /// A player sat out if their cells are empty and the rest of the round is complete.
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
        if (rows_are_games()) return;
        sums_.clear();
        rows_summed_ = 0;
    }

    CellPool& pool_;
    SheetTable& table_;
    SheetReport& report_;
    PaperHeader header_;
    /// Where the last rows_to_judge() ended, and which of its rows have no figures.
    std::size_t judged_to_ = 0;
    std::deque<std::size_t> without_figures_;
    int part_ = 0;
    int rounds_ = 0;
    std::optional<int> first_cards_;
    std::optional<int> last_cards_;
    /// Each player's sum so far, by name. A row that repeats these is a row of sums.
    std::map<std::string, std::int64_t> sums_;
    int rows_summed_ = 0;
    /// The game and the date, as last written.
    SheetRow last_;
};

}  // namespace

void read_paper_layout(std::span<const GridRow> rows, CellPool& pool, SheetTable& table,
                       SheetReport& report) {
    PaperReader(pool, table, report).read(rows);
}

}  // namespace ohhell
