#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <string_view>
#include <vector>

#include "db/formats/sheets/cell.hpp"

namespace ohhell {

/// A cell under a heading that is no Column.
struct OtherCell {
    /// As text::skeleton() gives it.
    const Cell* heading = nullptr;
    const Cell* cell = nullptr;
};

inline constexpr const char* sum_status = "sum";

/// One player's hand in one round, whatever the layout of the sheet. A column that it lacks is empty.
struct SheetRow {
    int line = 0;
    /// Its number among all the rows of the file. A correction refers to it by this.
    int index = 0;
    /// Goes up where the layout shows that another game begins.
    int part = 0;
    /// This program wrote it, so an empty cell means just that, and the points include everything.
    bool is_exported = false;
    /// The name of the row's worksheet, if its game began in an earlier table. Otherwise null.
    const Cell* continued_on = nullptr;
    std::array<const Cell*, column_names.size()> cells{};
    std::vector<OtherCell> others{};

    [[nodiscard]] const Cell& operator[](Column column) const {
        const Cell* cell = cells.at(static_cast<std::size_t>(column));
        return cell != nullptr ? *cell : no_cell();
    }
    /// `heading` is as text::skeleton() gives it.
    [[nodiscard]] const Cell& under(std::string_view heading) const {
        const auto found = std::ranges::find_if(
            others, [&](const OtherCell& other) { return other.heading->text == heading; });
        return found != others.end() ? *found->cell : no_cell();
    }
    void set(Column column, const Cell& cell) { cells.at(static_cast<std::size_t>(column)) = &cell; }
    /// Whether it holds points in any of the three ways.
    [[nodiscard]] bool has_points() const {
        return !(*this)[Column::points].blank || !(*this)[Column::total].blank ||
               !(*this)[Column::score].blank;
    }
    /// Its running total, or else its score or its points.
    [[nodiscard]] std::optional<int> any_score() const {
        for (const Column role : {Column::total, Column::score, Column::points}) {
            if ((*this)[role].number) return (*this)[role].number;
        }
        return std::nullopt;
    }
    /// Whether it has points, or was played and has a dash where its points would be.
    [[nodiscard]] bool has_points_or_dash() const {
        return has_points() ||
               (has_play() && !((*this)[Column::points].empty() && (*this)[Column::total].empty() &&
                                (*this)[Column::score].empty()));
    }
    /// Whether it is no hand, but the player's total from a row of sums.
    [[nodiscard]] bool is_sum() const { return (*this)[Column::status].key == sum_status; }
    [[nodiscard]] bool has_play() const {
        return !(*this)[Column::bid].blank || !(*this)[Column::tricks].blank;
    }
    [[nodiscard]] bool is_of_same_game(const SheetRow& other) const {
        return part == other.part && (*this)[Column::game].key == other[Column::game].key;
    }
    /// Whether it has neither a bid nor tricks, and a dash for one or both.
    [[nodiscard]] bool has_only_dashes() const {
        return !has_play() && ((*this)[Column::bid].is_dash() || (*this)[Column::tricks].is_dash());
    }
};

using SheetRows = std::vector<const SheetRow*>;

/// The hands that were read from one table of a CSV file or a worksheet.
struct SheetTable {
    std::deque<SheetRow> rows;
    /// It has points, but no tricks.
    bool totals_only = false;
    /// The headings that were read as columns of ours, as text::skeleton() gives them.
    std::map<std::string, Column> headings;
    /// The dates that stand in titles, by the SheetRow::part from which each holds.
    std::map<int, std::string> title_dates;

    /// For when the last game goes on: the sums below its rounds were a subtotal.
    void drop_last_sums() {
        while (!rows.empty() && rows.back().is_sum()) rows.pop_back();
    }
};

/// In the order in which the games first appear.
[[nodiscard]] std::vector<SheetRows> rows_by_game(const SheetTable& table);

/// Whether no player has two different figures in this column, among the hands of one game.
[[nodiscard]] bool each_has_one_figure(const SheetRows& game, Column column);

/// Whether several rounds have their tricks, and each player's total is the same on all of their lines.
[[nodiscard]] bool has_repeated_totals(const SheetRows& game);

}  // namespace ohhell
