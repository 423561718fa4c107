#include "db/formats/sheets/table_finder.hpp"

#include <algorithm>

#include "db/formats/files/csv.hpp"
#include "db/formats/sheets/paper_layout.hpp"

namespace ohhell {
namespace {

constexpr std::size_t rows_searched = 100;

struct HeaderMatch {
    /// From worst to best. A table of rounds is used even if a summary of totals stands above it.
    enum class Kind : std::uint8_t { nothing, totals, rounds };

    Kind kind = Kind::nothing;
    std::size_t row = 0;
    bool is_paper = false;
    /// If no table was found, this is the row that came nearest to being a heading.
    LongHeader header{};

    [[nodiscard]] bool is_better_than(const HeaderMatch& other) const {
        if (kind != other.kind) return kind > other.kind;
        return kind == Kind::nothing && header.missing().size() < other.header.missing().size();
    }
};

HeaderMatch find_header(std::span<const GridRow> rows) {
    using enum HeaderMatch::Kind;
    HeaderMatch best;
    for (std::size_t i = 0; i < std::min(rows.size(), rows_searched) && best.kind != rounds; ++i) {
        HeaderMatch here{nothing, i, false, LongHeader(rows[i])};
        if (here.header.missing().empty() || here.header.is_totals_only()) {
            here.kind = here.header.is_totals_only() ? totals : rounds;
        } else if (!here.header.has(Column::player) || !here.header.has(Column::tricks)) {
            if (const auto paper = paper_header(rows.subspan(i)))
                here = {paper->has_tricks() ? rounds : totals, i, true};
        }
        if (here.is_better_than(best)) best = here;
    }
    return best;
}

}  // namespace

std::optional<sheet_note::PastLimit> SheetSize::add(const GridRow& row) {
    using enum sheet_note::PastLimit::Of;
    for (const GridCell& cell : row.cells) places_.insert(cell.place);
    for (const std::size_t place : row.further_places) places_.insert(place);
    if (!row.empty()) ++rows_;
    if (places_.size() > max_sheet_columns) return sheet_note::PastLimit{columns, max_sheet_columns};
    if (rows_ > max_sheet_rows) return sheet_note::PastLimit{rows, max_sheet_rows};
    return std::nullopt;
}

void TableFinder::refuse(int line, sheet_note::PastLimit limit) {
    refused_ = true;
    found = true;
    table.rows.clear();
    held_ = {};
    report = {};
    report.problem({line, limit});
}

bool TableFinder::take(const GridRow& row) {
    if (const auto limit = size_.add(row)) {
        refuse(row.line, *limit);
        return false;
    }
    if (long_) {
        if (goes_on_) goes_on_ = long_->take(row);
        return goes_on_;
    }
    // Several empty rows in succession mean no more than one.
    if (decided_ && row.cells.empty() && held_.back().cells.empty()) return goes_on_;
    held_.push_back(row);
    // Two more rows than are searched, because a header is recognised by the rows below it.
    if (!decided_ && held_.size() > rows_searched + 2) decide();
    return goes_on_;
}

void TableFinder::decide() {
    decided_ = true;
    const HeaderMatch match = find_header(held_);
    found = match.kind != HeaderMatch::Kind::nothing;
    goes_on_ = found;
    paper_start_ = match.row;
    for (std::size_t i = 0; found && i < match.row; ++i) {
        if (std::ranges::count_if(held_[i].cells, [this](const GridCell& cell) {
                return pool_(cell.text).number.has_value();
            }) > 1)
            report.note({held_[i].line, sheet_note::RowSkipped{}});
    }
    if (!found) {
        report.problem({match.header.line, sheet_note::MissingColumns{match.header.missing()}});
    } else if (!match.is_paper) {
        long_.emplace(match.header, pool_, table, report);
        goes_on_ = report.problems.empty() ||
                   !std::holds_alternative<sheet_note::RepeatedColumn>(report.problems.back().what);
        for (const GridRow& row : held_) goes_on_ = goes_on_ && long_->take(row);
        held_.clear();
    }
}

void TableFinder::finish() {
    if (refused_) return;
    if (!decided_) decide();
    if (!found) return;
    const int heading = long_ ? long_->heading_line() : held_.at(paper_start_).line;
    if (!long_) read_paper_layout(std::span(held_).subspan(paper_start_), pool_, table, report);
    held_ = {};
    if (table.rows.empty() && report.problems.empty()) report.problem({heading, sheet_note::NoRows{}});
}

void find_in_csv(std::string_view text, TableFinder& finder, const Progress& progress) {
    char separator = ',';
    HeaderMatch best;
    for (const char candidate : {',', ';', '\t', '|'}) {
        std::vector<GridRow> head;
        read_csv(text, candidate, [&](const GridRow& row) {
            head.push_back(row);
            return head.size() <= rows_searched + 2;
        });
        if (HeaderMatch match = find_header(head); match.is_better_than(best)) {
            best = std::move(match);
            separator = candidate;
        }
        if (best.kind == HeaderMatch::Kind::rounds) break;
    }

    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
    if (lines > max_sheet_rows) {
        // Counting alone is quicker than reading, and needs no memory.
        SheetSize size;
        bool within_limits = true;
        read_csv(text, separator, [&](const GridRow& row) {
            if (const auto limit = size.add(row)) {
                finder.refuse(row.line, *limit);
                within_limits = false;
            }
            return within_limits;
        });
        if (!within_limits) return;
    }
    const int unclosed = read_csv(text, separator, [&](const GridRow& row) {
        if (row.line % 1024 == 0) progress(static_cast<std::size_t>(row.line), lines);
        return finder.take(row);
    });
    if (unclosed != 0) finder.report.problem({unclosed, sheet_note::UnclosedQuote{}});
}

}  // namespace ohhell
