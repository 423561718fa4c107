#include "db/files/sheet_rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "db/files/csv.hpp"
#include "db/files/sheet_cells.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr std::array required_columns{Column::round, Column::player, Column::bid, Column::tricks};

struct Header {
    int line = 0;
    char separator = ',';
    /// By position; nothing for a column that is not ours.
    std::vector<std::optional<Column>> columns{};

    [[nodiscard]] std::vector<Column> missing() const {
        std::vector<Column> absent;
        for (const Column column : required_columns) {
            if (std::ranges::find(columns, column) == columns.end()) absent.push_back(column);
        }
        return absent;
    }
};

Header as_header(const CsvRow& row, char separator) {
    Header header{row.line, separator};
    for (const std::string& cell : row.cells) {
        std::string name = text::fold(cell);
        std::ranges::replace(name, ' ', '_');
        const auto* found = std::ranges::find(column_names, name);
        header.columns.emplace_back();
        if (found != column_names.end())
            header.columns.back() = static_cast<Column>(found - column_names.begin());
    }
    return header;
}

/// The row that comes nearest to naming the required columns.
Header find_header(std::string_view text) {
    constexpr int lines_searched = 100;
    Header best;
    for (const char separator : {',', ';', '\t', '|'}) {
        read_csv(text, separator, [&](const CsvRow& row) {
            Header header = as_header(row, separator);
            if (header.missing().size() < best.missing().size()) best = std::move(header);
            return !best.missing().empty() && row.line < lines_searched;
        });
    }
    return best;
}

void report_repeated_columns(const Header& header, SheetRemarks& remarks) {
    for (auto column = header.columns.begin(); column != header.columns.end(); ++column) {
        if (*column && std::find(header.columns.begin(), column, *column) != column) {
            remarks.problems.push_back({header.line, remark::RepeatedColumn{column->value_or(Column{})}});
        }
    }
}

/// Exports write text that a spreadsheet would run as a formula behind an apostrophe.
std::string unguarded(std::string cell) {
    const bool guarded =
        cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@'").find(cell[1]) != std::string::npos;
    return guarded ? cell.substr(1) : std::move(cell);
}

bool is_filled(const std::string& cell) {
    return !text::tidy(cell).empty();
}

class TableReader {
public:
    TableReader(Header header, SheetRemarks& remarks) : header_(std::move(header)), remarks_(remarks) {}

    /// Returns whether the table goes on.
    bool take(const CsvRow& csv) {
        if (csv.line <= header_.line) return true;
        const auto filled = std::ranges::count_if(csv.cells, is_filled);
        const bool after_gap = std::exchange(after_gap_, filled == 0);
        if (filled == 0) return true;
        if (Header again = as_header(csv, header_.separator); again.missing().empty()) {
            report_repeated_columns(again, remarks_);
            header_ = std::move(again);
            return true;
        }

        SheetRow row = cells_by_column(csv);
        const bool has_number = std::ranges::any_of(
            csv.cells, [](const auto& cell) { return text::whole_number(cell).has_value(); });
        // A lone name further along the row is a player whose hand is still to come.
        const bool is_caption =
            filled == 1 && !has_number && (row[Column::player].empty() || is_filled(csv.cells.front()));
        if (is_caption || std::ranges::all_of(csv.cells, is_blank) || is_comment(csv) ||
            is_totals_row(csv, row)) {
            remarks_.notes.push_back({csv.line, remark::RowSkipped{}});
            after_gap_ = after_gap;
            return true;
        }
        if (after_gap && !has_number && !rows_.empty()) {
            remarks_.notes.push_back({csv.line, remark::RestSkipped{}});
            return false;
        }
        // A stray separator has moved every cell after it.
        if (csv.cells.size() > header_.columns.size() &&
            std::any_of(csv.cells.begin() + std::ssize(header_.columns), csv.cells.end(), is_filled)) {
            remarks_.problems.push_back({csv.line, remark::ExtraCells{}});
            return true;
        }
        fill_down(row);
        rows_.push_back(std::move(row));
        return true;
    }

    std::vector<SheetRow> rows() && { return std::move(rows_); }

private:
    [[nodiscard]] SheetRow cells_by_column(const CsvRow& csv) const {
        SheetRow row{csv.line};
        for (std::size_t i = 0; i < std::min(csv.cells.size(), header_.columns.size()); ++i) {
            const auto& column = header_.columns[i];
            if (column)
                row[*column] =
                    column == Column::rules_toml ? csv.cells[i] : unguarded(text::tidy(csv.cells[i]));
        }
        return row;
    }

    static bool is_comment(const CsvRow& csv) { return csv.cells.front().starts_with("# "); }

    static bool is_totals_row(const CsvRow& csv, const SheetRow& row) {
        const std::string label = text::fold(*std::ranges::find_if(csv.cells, is_filled));
        static constexpr std::array<std::string_view, 6> labels{
            "total", "totals", "total:", "sum", "grand total", "subtotal"};
        // Somebody may be called Total; their row is told apart by its round.
        const bool says_total = std::ranges::find(labels, label) != labels.end() ||
                                std::ranges::find(labels, text::fold(row[Column::player])) != labels.end();
        return says_total && (row[Column::player].empty() || !text::whole_number(row[Column::round]) ||
                              text::whole_number(row[Column::round]) > limits::max_rounds);
    }

    void fill_down(SheetRow& row) const {
        if (rows_.empty()) return;
        const SheetRow& above = rows_.back();
        if (is_blank(row[Column::game])) row[Column::game] = above[Column::game];
        if (cell_key(row[Column::game]) != cell_key(above[Column::game])) return;
        if (row[Column::uuid].empty()) row[Column::uuid] = above[Column::uuid];
        if (row[Column::round].empty()) row[Column::round] = above[Column::round];
    }

    Header header_;
    SheetRemarks& remarks_;
    std::vector<SheetRow> rows_;
    bool after_gap_ = false;
};

}  // namespace

std::vector<SheetRow> read_sheet_rows(std::string_view text, SheetRemarks& remarks) {
    const Header header = find_header(text);
    if (!header.missing().empty())
        remarks.problems.push_back({header.line, remark::MissingColumns{header.missing()}});
    report_repeated_columns(header, remarks);
    if (!remarks.problems.empty()) return {};

    TableReader table(header, remarks);
    if (const int line =
            read_csv(text, header.separator, [&](const CsvRow& row) { return table.take(row); })) {
        remarks.problems.push_back({line, remark::UnclosedQuote{}});
    }
    auto rows = std::move(table).rows();
    if (rows.empty() && remarks.problems.empty()) remarks.problems.push_back({header.line, remark::NoRows{}});
    return rows;
}

}  // namespace ohhell
