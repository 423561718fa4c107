#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "db/formats/sheets/column.hpp"

namespace ohhell {

struct Cell {
    /// Tidied, except in a note or a rules file.
    std::string text;
    /// Equal for cells that mean the same: "Ann" and "ann", or "1" and "1.0".
    std::string key{};
    std::optional<int> number{};
    /// Empty, or only a dash, "n/a" or the like.
    bool blank = true;

    [[nodiscard]] bool empty() const { return text.empty(); }
};

/// Holds each different cell once. A sheet of a million rows has only some thousands.
class CellPool {
public:
    [[nodiscard]] const Cell& operator()(const std::string& raw, Column column = {});

private:
    std::unordered_map<std::string, Cell> tidied_cells_;
    /// Notes and rules files, whose line breaks are kept.
    std::unordered_map<std::string, Cell> multi_line_cells_;
};

/// A cell under a heading that is no Column.
struct OtherCell {
    /// As text::skeleton() gives it.
    const Cell* heading = nullptr;
    const Cell* cell = nullptr;
};

/// One player's hand in one round, whatever the layout of the sheet. A column that it lacks is empty.
struct SheetRow {
    int line = 0;
    /// Its number among all the rows of the file. A correction refers to it by this.
    int index = 0;
    /// Goes up where the layout shows that another game begins.
    int part = 0;
    std::array<const Cell*, column_names.size()> cells{};
    std::vector<OtherCell> others{};

    [[nodiscard]] const Cell& operator[](Column column) const {
        static const Cell none;
        const Cell* cell = cells.at(static_cast<std::size_t>(column));
        return cell != nullptr ? *cell : none;
    }
    /// `heading` is as text::skeleton() gives it.
    [[nodiscard]] const Cell& under(std::string_view heading) const {
        static const Cell none;
        const auto found = std::ranges::find_if(
            others, [&](const OtherCell& other) { return other.heading->text == heading; });
        return found != others.end() ? *found->cell : none;
    }
    void set(Column column, const Cell& cell) { cells.at(static_cast<std::size_t>(column)) = &cell; }
    /// Whether it holds points in any of the three ways.
    [[nodiscard]] bool has_points() const {
        return !(*this)[Column::points].blank || !(*this)[Column::total].blank ||
               !(*this)[Column::score].blank;
    }
    [[nodiscard]] bool has_play() const {
        return !(*this)[Column::bid].blank || !(*this)[Column::tricks].blank;
    }
};

using SheetRows = std::vector<const SheetRow*>;

/// The table that was found in a CSV file or a worksheet.
struct SheetTable {
    std::deque<SheetRow> rows;
    /// It has points, but no tricks.
    bool totals_only = false;
    /// The headings that were read as columns of ours, as text::skeleton() gives them.
    std::map<std::string, Column> headings;
};

}  // namespace ohhell
