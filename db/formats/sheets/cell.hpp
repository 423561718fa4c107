#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "db/formats/sheets/column.hpp"

namespace ohhell {

/// A label with a number in it, such as "Round 3", "5 cards", "5H" or "R1 bid".
struct NumberedLabel {
    int number = 0;
    /// Column::round, Column::game or Column::cards.
    Column counts = Column::round;
    /// What the figures beside it are, if it says so.
    std::optional<Column> heads{};
};

/// What the text of a cell that is no figure could be. Cell explains each.
struct CellMeaning {
    bool is_date = false;
    bool is_absence = false;
    bool is_spoilt_figure = false;
    bool is_word = false;
    bool says_sum = false;
    bool says_aside = false;
    std::optional<Heading> heading{};
    std::optional<NumberedLabel> label{};
    std::optional<std::string> year{};
};

struct Cell {
    /// How many figures one cell can hold.
    static constexpr std::size_t most_parts = 3;

    /// Tidied, except in a note or a rules file.
    std::string text;
    /// As the file has it.
    std::string_view raw{};
    /// Equal for cells that mean the same: "Ann" and "ann", or "1" and "1.0".
    std::string key{};
    std::optional<int> number{};
    /// Empty, or only a dash, "n/a" or the like.
    bool blank = true;
    /// The three figures of "2/1=12", of which any but the first may be empty. "✓ 2" is 2/2. Other cells have
    /// no parts.
    std::vector<const Cell*> parts{};
    /// "2 -1" and "✗ 2 (1)" can be read in two ways. Their parts are a bid and a score, and this is the other
    /// reading: a cell with a bid and tricks. It is null for other cells.
    const Cell* pair_reading = nullptr;

    [[nodiscard]] bool empty() const { return text.empty(); }
    [[nodiscard]] bool is_comment() const { return text.starts_with("# "); }
    /// Blank, but neither empty nor a word such as "n/a".
    [[nodiscard]] bool is_dash() const;
    [[nodiscard]] bool is_month() const;
    /// As "29.8" is, which could also be a day and a month.
    [[nodiscard]] bool is_decimal() const;
    [[nodiscard]] bool is_ditto() const {
        return text == "\"" || text == "〃" || text == "”" || text == "''";
    }
    [[nodiscard]] bool is_figure() const { return number || !parts.empty(); }
    /// The whole cell if no part is asked for. A cell that has no parts counts as its own first part.
    [[nodiscard]] const Cell& part(std::optional<std::size_t> index) const;
    /// The cell as it reads in a table whose cells have no third part.
    [[nodiscard]] const Cell& as_pair() const { return pair_reading != nullptr ? *pair_reading : *this; }
    /// "#REF!" and the like, or a formula that was saved without its result.
    [[nodiscard]] bool is_failed_formula() const;
    /// A spreadsheet's "#REF!" and the like.
    [[nodiscard]] bool is_error() const;

    // These are slow to work out and seldom asked, so each cell works them out when first asked.

    /// Whether it is a date, or what a spreadsheet makes of a typed 2/1, such as "01-Feb". A bare number is
    /// not.
    [[nodiscard]] bool is_date() const { return meaning().is_date; }
    /// As "14 March", "Easter 2019" and a bare 2019 are.
    [[nodiscard]] bool is_date_or_year() const;
    /// Blank, or a word for somebody who did not play.
    [[nodiscard]] bool is_absence() const { return blank || (!is_figure() && meaning().is_absence); }
    /// "12?", "(5)" or a failed formula: it stands for a figure, but none can be read from it.
    [[nodiscard]] bool is_spoilt_figure() const { return !is_figure() && meaning().is_spoilt_figure; }
    /// Whether it is text that could be a name or a heading.
    [[nodiscard]] bool is_word() const { return !is_figure() && meaning().is_word; }
    [[nodiscard]] bool says_sum() const { return !is_figure() && meaning().says_sum; }
    [[nodiscard]] bool says_aside() const { return !is_figure() && meaning().says_aside; }
    [[nodiscard]] const std::optional<Heading>& heading() const { return meaning().heading; }
    [[nodiscard]] const std::optional<NumberedLabel>& label() const { return meaning().label; }
    /// 2019 for "Easter 2019", for "Easter '19", or for the season "2019/20".
    [[nodiscard]] const std::optional<std::string>& year_named() const { return meaning().year; }
    /// Its number, or that of a label such as "Round 3".
    [[nodiscard]] std::optional<int> count() const;

    [[nodiscard]] const CellMeaning& meaning() const;
    mutable std::optional<CellMeaning> known_meaning{};
};

[[nodiscard]] const Cell& no_cell();

/// Whether the heading is like "Penalty", "Lost" or "-".
[[nodiscard]] bool says_points_are_lost(const Cell& heading);

/// Holds each different cell once. A sheet of a million rows has only some thousands.
class CellPool {
public:
    [[nodiscard]] const Cell& operator()(const std::string& raw, Column column = {});
    /// The cell as a column of this kind reads it: "Round 3" is 3 in a column of rounds, and a note keeps its
    /// line breaks.
    [[nodiscard]] const Cell& read_as(const Cell& cell, Column column);
    /// The figure as a change to a player's points. Under a heading such as "Penalty" or "-", it needs no
    /// minus.
    [[nodiscard]] const Cell& as_adjustment(const Cell& figure, const Cell& heading);

private:
    [[nodiscard]] std::vector<const Cell*> parts_of(std::string text);

    std::unordered_map<std::string, Cell> tidied_cells_;
    /// Notes and rules files, whose line breaks are kept.
    std::unordered_map<std::string, Cell> multi_line_cells_;
};

}  // namespace ohhell
